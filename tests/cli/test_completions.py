"""Tab completes a command line in a real bash and a real zsh."""

import os
import pathlib
import pty
import select
import subprocess

from support import RECTREE, Case

MANUAL = pathlib.Path(RECTREE).with_name("manual")

# What is typed before Tab, and the words that rectree then gets.
COMPLETIONS = {
    "mov": "moves",
    "moves stri": "moves strict",
    "moves 3 --cou": "moves 3 --count",
    "moves 3 --sidew": "moves 3 --sidew",  # only trees go sideways
    "moves 3 -f pl": "moves 3 -f plain",
    "trace 3 --format pl": "trace 3 --format pl",
    "moves --at h": "moves --at half",
    "moves --at=l": "moves --at=last",
    "--pegs A,B,C trace homew": "--pegs A,B,C trace homework.py",
    "moves -o not": "moves -o notes.txt",
    "check not": "check notes.txt",
}


class Completions(Case):
    def read_answer(self, terminal):
        seen = b""
        while b"]got" not in seen:
            self.assertTrue(select.select([terminal], [], [], 60)[0], seen)
            seen += os.read(terminal, 4096)
        return seen.rpartition(b"]got")[0].rpartition(b"got[")[2].decode()

    def check(self, shell, set_up):
        for name in ["homework.py", "homework.txt", "notes.txt"]:
            (self.folder / name).touch()
        terminal, inside = pty.openpty()
        self.addCleanup(os.close, terminal)
        process = subprocess.Popen(
            ["setsid", "--ctty", *shell], cwd=self.folder, stdin=inside, stdout=inside,
            stderr=inside, env={"PATH": os.environ["PATH"], "HOME": self.folder, "TERM": "vt100"})
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        os.close(inside)
        os.write(terminal, f'{set_up}; rectree() {{ echo "got[$*]"got; }}; rectree\n'.encode())
        self.assertEqual(self.read_answer(terminal), "")
        for typed, expected in COMPLETIONS.items():
            os.write(terminal, f"rectree {typed}\t\n".encode())
            self.assertEqual(self.read_answer(terminal), expected)

    def test_bash(self):
        self.check(["bash", "--norc"], f"source '{MANUAL}/rectree'")

    def test_zsh(self):
        self.check(["zsh", "-f"], f"fpath+=('{MANUAL}'); autoload compinit; compinit -u")
