"""The source keeps to the flow that docs/architecture.md describes, and holds nothing unused."""

import collections
import pathlib
import re

from support import RECTREE, ROOT, Case

SOURCE = ROOT / "src"
OBJECTS = pathlib.Path(RECTREE).parent / "src" / "CMakeFiles" / "rectree_objects.dir"
# The folders, in the order of the manual's table.
FLOW = re.findall(r"^\| `(\w+)`", re.search(r"Folder in `src/`.*?\n\n", (
    ROOT / "docs" / "architecture.md").read_text(), re.S)[0], re.M)


def folder_of(path, root=SOURCE):
    return path.relative_to(root).parts[0]


class Structure(Case):
    def symbols(self, which):
        """(file, name) for each of our functions and tables that a file defines, or uses."""
        files = [OBJECTS / f"{path.relative_to(SOURCE)}.o" for path in SOURCE.glob("*/*.c")]
        listing = self.tool("nm", "--print-file-name", "--extern-only", which,
                            *filter(pathlib.Path.exists, files)).stdout
        found = re.findall(r"^(.*?\.o):.* (rt_(?!embedded)\w+)$", listing, re.M)
        self.assertGreater(len(found), 300)
        return [(pathlib.Path(file), name) for file, name in found]

    def test_the_manual_lists_every_folder(self):
        self.assertEqual(sorted(FLOW), sorted(p.name for p in SOURCE.iterdir() if p.is_dir()))

    def test_includes_point_to_earlier_folders(self):
        for path in SOURCE.glob("**/*.[ch]"):
            for folder in re.findall(r'^#include "(\w+)/', path.read_text(), re.M):
                self.assertLessEqual(FLOW.index(folder), FLOW.index(folder_of(path)), path)

    def test_calls_go_to_earlier_folders(self):
        home = {name: folder_of(file, OBJECTS) for file, name in self.symbols("--defined-only")}
        for file, name in self.symbols("--undefined-only"):
            self.assertLessEqual(FLOW.index(home[name]), FLOW.index(folder_of(file, OBJECTS)),
                                 (file, name))

    def test_what_is_not_static_is_public_or_used_elsewhere(self):
        public = "".join(path.read_text() for path in ROOT.glob("include/rectree/*.h"))
        used = {name for _, name in self.symbols("--undefined-only")}
        used.update(re.findall(r"rt_\w+", public))
        self.assertEqual([name for _, name in self.symbols("--defined-only") if name not in used],
                         [])

    def test_one_folder_calls_graphviz(self):
        users = {folder_of(path) for path in SOURCE.glob("**/*.[ch]")
                 if re.search(r"#include <(gv|cgraph)", path.read_text())}
        self.assertEqual(users, {"graphviz"})

    def test_a_shared_name_means_one_thing(self):
        headers = [*SOURCE.glob("**/*.h"), *ROOT.glob("include/**/*.h")]
        names = collections.Counter(
            "".join(groups) for path in headers
            for groups in re.findall(r"^#ifndef (\w+)|\} (rt_\w+);$", path.read_text(), re.M))
        self.assertGreater(len(names), 200)
        self.assertEqual([name for name, count in names.items() if count > 1], [])
