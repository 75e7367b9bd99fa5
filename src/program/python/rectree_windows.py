"""Lets a program draw with turtle or matplotlib at once, with no window and no display.

The real libraries run, so whatever the program asks of them is right. Under turtle is a stand-in
for tkinter, which need not be installed."""

from __future__ import annotations

import os
import sys
import types

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable

SCREEN_WIDTH, SCREEN_HEIGHT = 1920, 1080


def do_nothing(*args: object, **options: object) -> None:
    pass


class Widget:
    """Any of Tk's windows, canvases and images. It keeps its options and its size, and no more."""

    size = (SCREEN_WIDTH, SCREEN_HEIGHT)  # turtle has one window, so all share this
    items = 0

    def __init__(self, *args: object, **options: object) -> None:
        self.options: dict[str, object] = {"bg": "white", **options}
        self.tk = self

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("_"):
            raise AttributeError(name)
        return self.create if name.startswith("create_") else do_nothing

    def create(self, *args: object, **options: object) -> int:
        Widget.items += 1
        return Widget.items

    def config(self, **options: object) -> None:
        self.options.update(options)

    def cget(self, option: str) -> object:
        return self.options.get(option, 0)

    def geometry(self, text: str) -> None:
        """As in "800x600+10-20"."""
        width, height = text.replace("-", "+").partition("+")[0].split("x")
        Widget.size = int(width), int(height)

    def winfo_width(self) -> int:
        return Widget.size[0]

    def winfo_height(self) -> int:
        return Widget.size[1]

    def winfo_screenwidth(self) -> int:
        return SCREEN_WIDTH

    def winfo_screenheight(self) -> int:
        return SCREEN_HEIGHT

    def winfo_toplevel(self) -> Widget:
        return self

    def bbox(self, *items: object) -> tuple[int, int, int, int]:
        return 0, 0, 0, 0

    def find_all(self, *args: object) -> tuple[()]:
        return ()

    coords = find_all


def ask_string(title: str, prompt: str, **options: object) -> str | None:
    """A dialog is answered on standard input, and cancelled by the end of that."""
    try:
        return input(f"{prompt} ")
    except EOFError:
        return None


def ask_float(title: str, prompt: str, initialvalue: float | None, **options: object) -> object:
    answer = ask_string(title, prompt)
    return float(answer) if answer else initialvalue


def stand_in_for_tkinter() -> types.ModuleType:
    tkinter = types.ModuleType("tkinter")
    vars(tkinter).update({name: type(name, (Widget,), {})
                          for name in ("Tk", "Frame", "Canvas", "Scrollbar", "PhotoImage")})
    vars(tkinter).update(
        ROUND="round", SUNKEN="sunken", HORIZONTAL="horizontal",
        TclError=type("TclError", (Exception,), {}),
        simpledialog=types.SimpleNamespace(askstring=ask_string, askfloat=ask_float))
    return tkinter


def load_turtle(turtle: Any, load: Callable[[Any], None]) -> None:
    """Only turtle gets the stand-in: the program's own `import tkinter` means the real one."""
    real = sys.modules.pop("tkinter", None)
    sys.modules["tkinter"] = stand_in_for_tkinter()
    try:
        load(turtle)
    finally:
        del sys.modules["tkinter"]
        if real:
            sys.modules["tkinter"] = real
    if hasattr(turtle, "TurtleScreen"):  # it may be a student's own turtle.py
        turtle.TurtleScreen._tracing = property(lambda screen: 0, do_nothing)  # no animation
        turtle.TurtleScreen._write = lambda screen, position, *text: (0, position[0])


def load_matplotlib(matplotlib: Any, load: Callable[[Any], None]) -> None:
    os.environ["MPLBACKEND"] = "agg"  # which draws in memory
    load(matplotlib)
    matplotlib.use = do_nothing


def load_pyplot(pyplot: Any, load: Callable[[Any], None]) -> None:
    load(pyplot)
    pyplot.show = lambda *args, **options: None  # its own function: pyplot sets its signature
    pyplot.pause = pyplot.waitforbuttonpress = do_nothing


LOADERS = {"turtle": load_turtle, "matplotlib": load_matplotlib, "matplotlib.pyplot": load_pyplot}
