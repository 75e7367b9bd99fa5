#!/usr/bin/env python3
"""Remakes output/gallery from the commands in the manual: tests/gallery.py [FOLDER].

A picture belongs to the gallery if a page links to output/gallery/NAME, and it is made by that
page's command that has `-o NAME`. RECTREE names the command; the default is build/rectree.
"""

import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[1]


def recipes():
    """Each picture's name and command."""
    pages = [
        page.read_text(encoding="utf-8")
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    ]
    found = {}
    for text in pages:
        for name in re.findall(r"output/gallery/([\w-]+\.\w+)", text):
            command = re.search(rf"^.*\brectree .*-o {re.escape(name)}\b.*$", text, re.M)
            found[name] = command[0] if command else found.get(name)
    return found


def make(rectree, folder):
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "examples", f"{scratch}/examples")
        path = f"{pathlib.Path(rectree).resolve().parent}:{os.environ['PATH']}"
        for name, command in recipes().items():
            if not command:
                sys.exit(f"no page has a command that writes {name}")
            subprocess.run(
                ["bash", "-c", command],
                cwd=scratch,
                env={**os.environ, "PATH": path},
                stdin=subprocess.DEVNULL,
                capture_output=True,
            )
            shutil.copy(f"{scratch}/{name}", folder)


if __name__ == "__main__":
    gallery = pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "output/gallery")
    gallery.mkdir(parents=True, exist_ok=True)
    make(os.environ.get("RECTREE", ROOT / "build/rectree"), gallery)
