"""Makes calls of the examples in docstrings.

The doctest module would not do: it would run them without probes, and catch what they raise."""

from __future__ import annotations

import ast
import contextlib
import io
import re

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Callable

DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
EXAMPLE = re.compile(r"^ *(?P<code>>>> .*(\n *\.\.\.( .*)?$)*)(?P<raises>\n *Traceback \()?", re.M)
PROMPT = re.compile(r"^ *(>>>|\.\.\.) ?", re.M)
SKIPPED = re.compile(r"#\s*doctest:.*\+SKIP")


def compiles(code: str) -> bool:
    try:
        compile(code, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True


def script_of(docstring: str) -> str:
    """An example that is no Python, such as `>>> f(<a list>)`, is taken for prose."""
    statements = []
    for example in EXAMPLE.finditer(docstring):
        code = PROMPT.sub("", example["code"])
        if example["raises"]:
            code = "try:\n " + code.replace("\n", "\n ") + "\nexcept Exception:\n pass"
        if compiles(code) and not SKIPPED.search(code):
            statements.append(code)
    return "\n".join(statements)


def scripts_in(tree: ast.Module) -> list[str]:
    """One for each docstring that has examples, in the file's order."""
    holders = [node for node in ast.walk(tree) if isinstance(node, DOCUMENTED)]
    holders.sort(key=lambda node: getattr(node, "lineno", 0))
    scripts = [script_of(ast.get_docstring(holder) or "") for holder in holders]
    return [script for script in scripts if script]


def replace_testmod(run_examples: Callable[[], None]) -> None:
    import doctest

    def testmod(*args: object, **options: object) -> doctest.TestResults:
        with contextlib.redirect_stdout(io.StringIO()):  # doctest keeps what examples print
            run_examples()
        return doctest.TestResults(failed=0, attempted=0)  # no answer was checked

    setattr(doctest, "testmod", testmod)
