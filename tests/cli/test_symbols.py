"""The library exports what its public headers declare, and src/cli needs nothing more."""

import pathlib
import re

from support import RECTREE, ROOT, Case

LIBRARY = pathlib.Path(RECTREE).with_name("librectree.so")
HEADERS = sorted((ROOT / "include" / "rectree").glob("*.h"))
NO_TERMINAL = """
#include "terminal/terminal.h"
bool terminal_is_there(rt_error *error) { return false; }
rt_status terminal_step(const rt_trace *t, const rt_options *o, bool c, rt_error *error)
{ return RT_REFUSED; }
"""


class Symbols(Case):
    def test_exports_are_the_declared_functions(self):
        declared = {name for header in HEADERS
                    for name in re.findall(r"^RT_API [^(;]*?(\w+)\(", header.read_text(), re.M)}
        exported = self.tool("nm", "--dynamic", "--defined-only", "-j", LIBRARY).stdout.split()
        self.assertIn("rt_trace_walk", declared)
        self.assertEqual(set(exported), declared)
        self.assertEqual([name for name in exported if not name.startswith("rt_")], [])

    def test_the_command_builds_on_the_shared_library_alone(self):
        """The terminal uses the library's inner headers, so two empty functions replace it."""
        (self.folder / "cli").symlink_to(ROOT / "src" / "cli")
        (self.folder / "terminal").mkdir()
        (self.folder / "terminal/terminal.h").symlink_to(ROOT / "src/terminal/terminal.h")
        (self.folder / "no_terminal.c").write_text(NO_TERMINAL)
        flags = self.tool("pkg-config", "--cflags", "--libs", "glib-2.0").stdout.split()
        self.tool("cc", "-D_GNU_SOURCE", "-I.", "-I", ROOT / "include", "no_terminal.c",
                  *(ROOT / "src" / "cli").glob("**/*.c"), LIBRARY, *flags, "-lm",
                  f"-Wl,-rpath,{LIBRARY.parent}", "-o", "command")
        self.assertEqual(self.tool("./command", "moves", "2").stdout, self.text("moves", "2"))

    def test_each_header_stands_alone_in_c_and_cpp(self):
        for language, standard in [("c", "c11"), ("c++", "c++11")]:
            self.tool("clang", "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                      f"-std={standard}", "-I", ROOT / "include", "-x", language, *HEADERS)
