"""output/gallery holds what the manual's commands make today. tests/gallery.py remakes it."""

import sys
import xml.etree.ElementTree as ElementTree

from support import ROOT, Case

GALLERY = ROOT / "output" / "gallery"


class Gallery(Case):
    def essence(self, path):
        """What stays the same from one version of Graphviz or Cairo to the next, and the size."""
        if path.suffix != ".svg":
            sizes = self.tool("identify", "-format", "%W %H\n", path).stdout.splitlines()
            return len(sizes), [float(side) for side in sizes[0].split()]
        svg = ElementTree.parse(path).getroot()
        marks = [(e.tag, e.get("id"), e.get("fill"), (e.text or "").strip()) for e in svg.iter()]
        return marks, [float(side) for side in svg.get("viewBox").split()[2:]]

    def test_it_is_current(self):
        self.tool(sys.executable, ROOT / "tests" / "gallery.py", self.folder)
        made = sorted(path.name for path in self.folder.iterdir())
        self.assertEqual(made, sorted(path.name for path in GALLERY.iterdir()))
        for name in made:
            (marks, size), (kept_marks, kept_size) = (
                self.essence(f / name) for f in (self.folder, GALLERY)
            )
            self.assertTrue(marks == kept_marks, f"{name} is stale; run tests/gallery.py")
            for side, kept in zip(size, kept_size):
                self.assertAlmostEqual(side, kept, delta=0.08 * kept, msg=name)
