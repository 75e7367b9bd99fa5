"""Quotes expressions from the program's text, each on one line."""

from __future__ import annotations

import rectree_ast as ast

STRING = r"""(?P<string>(?P<quote>\"""|'''|"|')(\\.|.)*?(?P=quote))"""
COMMENT = r"#[^\n]*"
BREAK = r"[ \t]*\\?\n\s*"


def start_of(node: ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end_of(node: ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def on_one_line(text: str, node: ast.expr) -> str:
    """As it would have been written there: `max(a, b)`, without comments or a last comma."""
    if "\n" not in text:
        return text
    import re  # slow to load, and seldom needed

    def without_comment(match: re.Match[str]) -> str:
        return (match["string"] or "").replace("\\\n", "").replace("\n", "\\n")

    text = re.sub(f"{STRING}|{COMMENT}", without_comment, text, flags=re.DOTALL)
    needs_comma = any(isinstance(part, ast.Tuple) and len(part.elts) == 1
                      and part.lineno != part.end_lineno for part in ast.walk(node))
    text = re.sub(rf"{'' if needs_comma else ',?'}{BREAK}(?=[])}}])", "", text)
    return re.sub(BREAK, " ", re.sub(rf"(?<=[([{{]){BREAK}|{BREAK}(?=\.[^\d])", "", text))


def is_literal(node: ast.AST) -> bool:
    """As `['']` and `-1` are."""
    if isinstance(node, ast.UnaryOp):
        return isinstance(node.op, ast.USub) and isinstance(node.operand, ast.Constant)
    return isinstance(node, (ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict)) and all(
        map(is_literal, ast.children(node)))


class Source:
    def __init__(self, text: str) -> None:
        self.lines = text.encode("utf-8").split(b"\n")  # columns count bytes

    def between(self, start: tuple[int, int], end: tuple[int, int]) -> str:
        lines = self.lines[start[0] - 1:end[0]]
        lines[-1] = lines[-1][:end[1]]
        lines[0] = lines[0][start[1]:]
        return b"\n".join(lines).decode("utf-8", "replace")

    def of(self, node: ast.expr) -> str:
        return on_one_line(self.between(start_of(node), end_of(node)), node)

    def is_bare_tuple(self, node: ast.expr) -> bool:
        """As `a, b` and `(a), (b)` are. In square brackets, those become several items."""
        if not isinstance(node, ast.Tuple):
            return False
        text = self.between(start_of(node), end_of(node))
        statement = ast.parse(f"[{text}]", "").body[0]
        return text.endswith(",") or len(getattr(statement, "value").elts) > 1

    def formula(self, node: ast.expr, holes: list[tuple[ast.expr, str]]) -> str:
        """See rt_exit. The holes are in order, each with its name. A literal has none, since it
        would only be its value in another spelling."""
        if is_literal(node):
            return ""
        formula, at = "", start_of(node)
        for hole, name in holes:
            formula += self.between(at, start_of(hole)).replace("{", "{{") + f"{{{name}}}"
            at = end_of(hole)
        formula = on_one_line(formula + self.between(at, end_of(node)).replace("{", "{{"), node)
        return f"({formula})" if self.is_bare_tuple(node) else formula
