"""The stepper gives the terminal back as it found it, and suits the terminal that it finds."""

import os
import pty
import re
import shlex
import signal
import subprocess
import unittest

from support import RECTREE
from tmux_terminal import PATIENCE, TerminalCase

STEP = f"{shlex.quote(RECTREE)} step 3"


class Manners(TerminalCase):
    def modes(self):
        """All that the stepper changes: the line's settings, the screen, cursor and keypad."""
        tty, *flags = self.tmux("display", "-p", "-t", self.session, "#{pane_tty} #{alternate_on} "
                                "#{cursor_flag} #{keypad_cursor_flag}").split()
        return self.tool("stty", "-g", "-F", tty).stdout, flags

    def start_from_shell(self):
        """A plain sh, which mends nothing itself. Returns the modes before the stepper."""
        self.open("PS1='ready> ' ENV= exec sh -i")
        self.shows("ready>")
        before = self.modes()
        self.press("sh -c " + shlex.quote(f"echo $$ >pid; exec {STEP}"), "Enter")
        self.shows("q quit")
        self.assertNotEqual(self.modes(), before)
        return before

    def ends_with(self, status, before):
        self.shows("ready>")
        self.press("echo status $?", "Enter")
        self.shows(f"status {status}")
        self.assertEqual(self.modes(), before)

    def test_q_and_control_c(self):
        for key, status in (("q", 0), ("C-c", 128 + signal.SIGINT)):
            before = self.start_from_shell()
            self.press(key)
            self.ends_with(status, before)

    def test_signals(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            before = self.start_from_shell()
            os.kill(int((self.folder / "pid").read_text()), number)
            self.ends_with(128 + number, before)

    def test_control_z_and_back_in_another_size(self):
        before = self.start_from_shell()
        self.press("m")
        self.shows("move 1 of 7")
        self.press("C-z")
        self.shows("Stopped", "ready>")
        self.assertEqual(self.modes(), before)
        self.tmux("resize-window", "-t", self.session, "-x", 100, "-y", 30)
        self.press("fg", "Enter")
        self.until(lambda screen: self.assertIn("q quit", screen.lines[29]))
        self.press("Right", "m")
        self.shows("move 2 of 7")
        self.press("q")
        self.ends_with(0, before)

    def test_it_ends_with_its_terminal_even_if_hangups_are_ignored(self):
        ours, theirs = pty.openpty()
        child = subprocess.Popen(["setsid", "--ctty", "sh", "-c", f"trap '' HUP; exec {STEP}"],
                                 stdin=theirs, stdout=theirs, env={**os.environ, "TERM": "xterm"})
        self.addCleanup(child.kill)
        os.close(theirs)
        drawn = b""
        while b"quit" not in drawn:
            drawn += os.read(ours, 4096)
        os.close(ours)
        self.assertEqual(child.wait(PATIENCE), 0)

    def test_keys_come_from_the_terminal_not_from_a_pipe(self):
        self.start(3, before="echo q |")
        self.press("m")
        self.shows("move 1 of 7")

    def test_no_color(self):
        def colours(screen):
            return re.findall(r"[\[;](?:[34][0-8])[;m]", screen.capture)

        self.assertTrue(colours(self.start(3, "--at", 4)))
        screen = self.start(3, "--at", 4, before="NO_COLOR=1")
        self.assertEqual(colours(screen), [])
        self.assertRegex(screen.capture, r"\[(0;)?7m[^\n]*move\(n, src, dst\)")

    def test_the_c_locale_and_eight_colours(self):
        words = 3, "--at", 4, "--pegs", "左,Ü,C"
        usual = self.start(*words, before="LC_ALL=C.UTF-8").text.split()
        for setting in ("LC_ALL=C", "LC_ALL=no_SUCH.locale", "TERM=screen"):
            self.assertEqual(self.start(*words, before=setting).text.split(), usual)

    def test_without_a_terminal(self):
        self.assertRegex(self.refusal("step"), "needs a terminal.*trace.*-o page.html")
        for command in (f"{STEP} >out", f"TERM=dumb {STEP}", f"TERM=unheard-of {STEP}"):
            self.open(f"{command}; echo status $?; exec cat", size=(200, 24))
            self.shows("rectree trace", "-o page.html", "status 2")

    def test_options_of_the_page_are_refused(self):
        self.assertIn("html", self.refusal("step", "--theme", "dark"))


if __name__ == "__main__":
    unittest.main()
