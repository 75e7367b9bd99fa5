"""The manual is true: its commands run, its links lead somewhere, and its tables are current."""

import os
import pathlib
import re
import shutil

from support import RECTREE, ROOT, Case

BUILD = pathlib.Path(RECTREE).parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.M | re.S)

# These install packages or run these very tests; tests/bare-debian.sh proves them.
SET_UP = re.compile(r"(git clone|cd rectree|examples/quickstart\.sh|tests/|\.ci/|sudo )")


def commands(page):
    """The commands of a page's sh blocks, each with its continued lines or its here-document."""
    for indent, language, block in FENCE.findall(page.read_text(encoding="utf-8")):
        lines = iter(re.sub(f"^{indent}", "", block, flags=re.M).splitlines())
        for command in lines if language == "sh" else ():
            while command.endswith(("\\", "|", "&&")):
                command += "\n" + next(lines)
            if document := re.search(r"(?<!<)<<-? *['\"]?(\w+)", command):
                command += "\n" + "\n".join([*iter(lines.__next__, document[1]), document[1]])
            if command.strip() and not SET_UP.match(command):
                yield command


def script(page):
    """One shell script for the page, which stops at the first unexpected exit status."""
    for command in commands(page):
        yield command
        # A loop or a function goes on over more lines, and is judged where it ends.
        if command.startswith((" ", "#")) or command.endswith((" do", " then", "{")):
            continue
        status = re.search(r"# exit status (\d+)", command)
        yield f'expect {status[1] if status else 0} $? "$LINENO"'


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    targets = re.findall(r'(?:\]\(|\b(?:src|href|srcset)=")([^)" ]+)', text)
    return [target for target in targets if not re.match(r"\w+:", target)]


class Docs(Case):
    def run_page(self, page):
        folder = self.folder / page.stem
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "build").mkdir()
        (folder / "build" / "rectree").symlink_to(RECTREE)
        (folder / "page.sh").write_text("\n".join([
            f"cd {page.stem}",
            'expect() { (($1 == $2)) || { echo "status $2, not $1, from:"; '
            f'sed -n "$(($3 - 1))p" "{folder}/page.sh"; exit 1; }} >&2; }}',
            *script(page)]), encoding="utf-8")
        self.tool("bash", folder / "page.sh",
                  env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"})

    def test_every_command_runs(self):
        self.assertGreater(sum(1 for page in PAGES for _ in commands(page)), 5)
        for page in PAGES:
            with self.subTest(page=page.name):
                self.run_page(page)

    def test_a_wrong_command_would_be_noticed(self):
        for name, command in enumerate(["rectree moves 65", "rectree moves 2 # exit status 2"]):
            page = self.folder / f"{name}.md"
            page.write_text(f"```sh\n{command}\nrectree moves 1\n```\n")
            with self.assertRaisesRegex(AssertionError, f"from:\n{command}"):
                self.run_page(page)

    def test_links_lead_somewhere(self):
        for page in [*PAGES, *(ROOT / "examples").glob("**/README.md")]:
            for link in links(page):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor and target.suffix == ".md":
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        listed = {link.partition("#")[0] for link in links(PAGES[0])}
        self.assertEqual({f"docs/{page.name}" for page in PAGES[1:]} - listed, set())

    def test_the_reference_tables_are_current(self):
        page = ROOT / "docs" / "commands.md"
        self.tool(BUILD / "rectree-manual", page, "fresh.md")
        self.assertEqual(page.read_text(), (self.folder / "fresh.md").read_text(),
                         "to mend it: cmake --build build --target update-docs")

    def test_the_man_page_has_all_that_help_has(self):
        shown = self.tool("man", "--warnings", "-l", BUILD / "manual" / "rectree.1",
                          env={**os.environ, "LC_ALL": "C.UTF-8", "MANWIDTH": "200"})
        self.assertEqual(shown.stderr, "")
        for entry in re.findall(r"^  (\S.*?)(?:  |$)", self.text("--help"), re.M):
            for word in entry.split():
                self.assertIn(word, shown.stdout)
