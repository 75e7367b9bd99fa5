"""What is committed installs, from a clone and from its .deb, and works once the clone is gone."""

import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

from support import ROOT, Case

EXAMPLES = ROOT / "examples" / "library"
SCRATCH = tempfile.TemporaryDirectory()
WORK = pathlib.Path(SCRATCH.name)
DEB = WORK / "rectree.deb"


def setUpModule():
    unittest.addModuleCleanup(SCRATCH.cleanup)
    for command in [
        ["git", "clone", "--quiet", ROOT, "clone"],
        ["cmake", "-S", "clone", "-B", "clone/build", "-DBUILD_TESTING=OFF"],
        ["cmake", "--build", "clone/build", "--parallel", str(os.cpu_count()), "-t", "package"],
        ["cmake", "--install", "clone/build", "--prefix", WORK / "my prefix"],
    ]:
        subprocess.run(command, cwd=WORK, check=True)
    next(WORK.glob("clone/build/rectree_*.deb")).rename(DEB)
    shutil.rmtree(WORK / "clone")
    subprocess.run(["dpkg-deb", "--extract", DEB, WORK / "root"], check=True)


class Installed:
    """What holds however it was installed under self.prefix."""

    def installed(self, *words, **more):
        return self.tool(self.prefix / "bin" / "rectree", *words, **more).stdout

    def found(self, pattern):
        paths = list(self.prefix.glob(pattern))
        self.assertEqual(len(paths), 1, pattern)
        return paths[0]

    def check_example(self, program, **more):
        self.assertEqual(self.tool(program, "2", **more).stdout.splitlines(), [
            "1: disk 1, A to B, by frame 2", "2: disk 2, A to C, by frame 1",
            "3: disk 1, B to C, by frame 3", "A:", "B:", "C: 2 1"])
        self.assertIn('id="frame-3"', (self.folder / "tree.svg").read_text())

    def test_report(self):
        self.installed("report", "4")
        report = self.folder / "output" / "simple-4"
        self.assertIn('id="frame-15"', (report / "tree.svg").read_text())
        self.assertEqual(len((report / "moves.csv").read_text().splitlines()), 1 + 15)
        self.assertIn("<script", (report / "index.html").read_text())

    def test_programs_are_traced(self):
        for name in ["homework.c", "homework.py"]:
            program = self.found(f"share/doc/rectree/examples/programs/{name}")
            moves = self.installed("moves", program, "-f", "plain", stdin="3\n")
            self.assertEqual(len(moves.splitlines()), 7)

    def test_cpp_is_traced(self):
        program = self.found("share/doc/rectree/examples/programs/permutations.cpp")
        self.assertIn("16 frames", self.installed("tree", program))

    def test_java_is_traced(self):
        program = self.found("share/doc/rectree/examples/programs/Subsets.java")
        self.assertIn("15 frames", self.installed("tree", program))

    def test_pkg_config_builds_the_example(self):
        folder = self.found("**/pkgconfig/rectree.pc").parent
        env = {**os.environ, "PKG_CONFIG_PATH": folder, "LD_LIBRARY_PATH": folder.parent}
        self.tool("sh", "-c", 'eval cc \\"\\$0\\" "$(pkg-config --cflags --libs rectree)" -o moves',
                  EXAMPLES / "moves.c", env=env)
        self.check_example("./moves", env=env)

    def test_find_package_builds_the_examples(self):
        self.tool("cmake", "-S", EXAMPLES, "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}",
                  "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Werror")
        self.tool("cmake", "--build", "build")
        self.check_example("build/moves")
        self.assertIn("4 ways", self.tool("build/record").stdout)
        self.assertIn('id="frame-1"', (self.folder / "coins.svg").read_text())

    def test_the_library_finds_the_tools_that_trace_c(self):
        self.tool("cmake", "-S", EXAMPLES, "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.tool("cmake", "--build", "build", "--target", "moves")
        shown = self.tool("build/moves", ROOT / "examples" / "programs" / "homework.c", stdin="2\n")
        self.assertIn("3: disk 1", shown.stdout)

    def test_the_manual_and_the_completions_are_there(self):
        page = self.tool("man", "--manpath", self.prefix / "share" / "man", "rectree").stdout
        self.assertIn("worksheet", page)
        self.found("share/doc/rectree/docs/commands.md")
        self.found("share/bash-completion/completions/rectree")
        self.found(f"share/zsh/{self.zsh_folder}/_rectree")


class FromAClone(Installed, Case):
    prefix = WORK / "my prefix"
    zsh_folder = "site-functions"


class FromThePackage(Installed, Case):
    prefix = WORK / "root" / "usr"
    zsh_folder = "vendor-completions"

    def test_it_depends_on_what_it_loads(self):
        depends = self.tool("dpkg-deb", "--field", DEB, "Depends").stdout
        for package in ["fonts-dejavu-core", "libgvc", "libgif", "libncursesw"]:
            self.assertIn(package, depends)
        self.assertNotIn("-dev", depends)
