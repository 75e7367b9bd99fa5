"""The source keeps to the layers that docs/architecture.md describes, and holds nothing unused."""

import collections
import pathlib
import re

from support import RECTREE, ROOT, Case

SOURCE = ROOT / "src"
OBJECTS = pathlib.Path(RECTREE).parent / "src" / "CMakeFiles" / "rectree_objects.dir"
MANUAL = (ROOT / "docs" / "architecture.md").read_text()
# The folders, in the order of the manual's table.
LAYERS = re.findall(r"^\| `(\w+)`", re.search(r"Folder in `src/`.*?\n\n", MANUAL, re.S)[0], re.M)
FILES = {str(path.relative_to(SOURCE)): path.read_text() for path in SOURCE.glob("**/*.[ch]")}

STANDARD_HEADERS = (r"rectree/.*|glib|jansson|ctype|errno|limits|locale|math|setjmp|signal|std\w+"
                    r"|string|wchar")
# Where any other header may be included. The C runtime goes into users' programs, not into ours.
OTHER_HEADERS = {
    r"cairo.*|pango/.*|png|gif_lib": ["format/cairo/"],
    r"gvc|cgraph": ["format/graphviz/"],
    r"zlib": ["page/html.c", "format/cairo/", "playground/"],
    r"stb/.*|sys/types": ["playground/"],
    r"curses|term": ["terminal/"],
    r"uchardet": ["hanoi/check/"],
    r"clang-c/.*": ["program/c/rewriter/"],
    r"unistd|sys/stat|fcntl|poll": ["terminal/", "hanoi/check/", "saved/"],  # POSIX, to read a file
    r"sys/mman": ["format/moves_plain.c"],  # POSIX, for whole pages that a pipe can take
    r"unistd|sys/.*|fcntl|poll|pthread|dlfcn|link": ["program/process/", "program/c/runtime/",
                                                     "cli/"],
}
HANOI = (r"\brt_pegs\b|\brt_move\b|\brt_puzzle\b|RT_PEG_COUNT|RT_MAX_DISKS"
         r"|(run|trace)(->|\.)puzzle|(->|\.)(pegs|disks?)\b")
# These fill in the public structs and the options, which have fields for Hanoi.
KNOW_ITS_FIELDS = ["trace/puzzle.h", "trace/replay.c", "base/options", "base/option_values.c"]


def layer_of(name):
    return LAYERS.index(str(name).split("/")[0])


def is_in(name, places):
    return any(name.startswith(place) for place in places)


class Structure(Case):
    def objects(self, names=FILES):
        return [path for path in (OBJECTS / f"{name}.o" for name in names) if path.exists()]

    def symbols(self, which):
        """(file, name) for each of our functions and tables that a file defines, or uses."""
        listing = self.tool("nm", "--print-file-name", "--extern-only", which,
                            *self.objects()).stdout
        found = re.findall(r"^(.*?\.o):.* (rt_(?!embedded)\w+)$", listing, re.M)
        self.assertGreater(len(found), 300)
        return [(pathlib.Path(file).relative_to(OBJECTS), name) for file, name in found]

    def test_the_manual_lists_every_folder(self):
        self.assertEqual(sorted(LAYERS), sorted(p.name for p in SOURCE.iterdir() if p.is_dir()))

    def test_the_files_that_the_manual_names_exist(self):
        named = set(re.findall(r"`((?:%s)/[\w/.]*)`" % "|".join(LAYERS), MANUAL))
        self.assertGreater(len(named), 30)
        self.assertEqual([name for name in named
                          if not (SOURCE / name).exists() and "NAME" not in name], [])

    def test_the_functions_that_the_manual_names_exist(self):
        public = "".join(path.read_text() for path in ROOT.glob("include/rectree/*.h"))
        known = set(re.findall(r"\w+", public + "".join(FILES.values())))
        self.assertEqual(set(re.findall(r"\b(?:rt|RT)_\w+", MANUAL)) - known, set())

    def test_includes_point_to_earlier_layers(self):
        self.assertEqual([(name, included) for name, text in FILES.items()
                          for included in re.findall(r'^#include "(\w+/.*)"', text, re.M)
                          if layer_of(included) > layer_of(name)], [])

    def test_calls_go_to_earlier_layers(self):
        home = {name: file for file, name in self.symbols("--defined-only")}
        self.assertEqual([(file, name) for file, name in self.symbols("--undefined-only")
                          if layer_of(home[name]) > layer_of(file)], [])

    def test_each_outside_library_keeps_to_its_folder(self):
        def is_allowed(name, header):
            return re.fullmatch(STANDARD_HEADERS, header) or any(
                re.fullmatch(headers, header) and is_in(name, places)
                for headers, places in OTHER_HEADERS.items())

        self.assertEqual([(name, header) for name, text in FILES.items()
                          for header in re.findall(r"^#include <(.*)\.h>", text, re.M)
                          if not is_allowed(name, header)], [])

    def test_the_core_needs_only_glib_and_jansson(self):
        """It is linked with those alone, and may lack nothing but the rest of rectree."""
        outside = ["format/cairo/", "format/graphviz/", "page/html.c", "hanoi/check/list_file.c",
                   "program/process/"]
        libraries = self.tool("pkg-config", "--libs", "glib-2.0", "jansson").stdout.split()
        core = self.objects(name for name in FILES if not is_in(name, outside))
        linked = self.tool("cc", "-shared", "-o", "core.so", *core, *libraries, "-lm",
                           "-Wl,--no-undefined", status=1)
        missing = set(re.findall(r"undefined reference to `(\w+)'", linked.stderr))
        self.assertIn("rt_write_pdf", missing)
        self.assertEqual([name for name in missing if not name.startswith("rt_")], [])

    def test_the_general_code_does_not_ask_for_pegs(self):
        self.assertEqual([(name, found[0]) for name, text in FILES.items()
                          if layer_of(name) < LAYERS.index("hanoi")
                          and not is_in(name, KNOW_ITS_FIELDS)
                          for found in re.finditer(HANOI, text)], [])

    def test_a_folder_can_be_taken_in_at_a_glance(self):
        sizes = collections.Counter(str(pathlib.Path(name).parent) for name in FILES
                                    if name.endswith(".c"))
        self.assertEqual({folder: size for folder, size in sizes.items() if size > 20}, {})

    def test_what_is_not_static_is_public_or_used_elsewhere(self):
        public = "".join(path.read_text() for path in ROOT.glob("include/rectree/*.h"))
        terminal = "".join(text for name, text in FILES.items() if name.startswith("terminal/"))
        used = {name for _, name in self.symbols("--undefined-only")}
        used.update(re.findall(r"rt_\w+", public + terminal))
        self.assertEqual([name for _, name in self.symbols("--defined-only") if name not in used],
                         [])

    def test_a_shared_name_means_one_thing(self):
        headers = [*SOURCE.glob("**/*.h"), *ROOT.glob("include/**/*.h")]
        names = collections.Counter(
            "".join(groups) for path in headers
            for groups in re.findall(r"^#ifndef (\w+)|\} (rt_\w+);$", path.read_text(), re.M))
        self.assertGreater(len(names), 200)
        self.assertEqual([name for name, count in names.items() if count > 1], [])
