"""The definitions with which a log begins."""

from __future__ import annotations

from rectree_constants import HIDDEN, TAG_BITS, TAG_EXIT, TAG_FUNCTION, TAG_SITE, USED
from rectree_functions import Function
from rectree_log import Log, definition
from rectree_probes import Prober
from rectree_variables import Variables


def flags_of(function: Function) -> int:
    return 0 if function.shown else HIDDEN


def definition_of(f: Function, variables: Variables | None) -> bytes:
    """One that is never defined, or is not recorded, has no variables."""
    names = [variables.outer, variables.watched, variables.locals] if variables else [[], [], []]
    return definition(TAG_FUNCTION, flags_of(f), f.name, f.first_line, f.node.end_lineno,
                      " ".join(f.constant_parameters), *map(" ".join, names), *f.parameters)


class Definitions:
    def __init__(self, log: Log, functions: list[Function], prober: Prober) -> None:
        """Each site counts as used: rectree_returns.py decides which were needed."""
        self.log = log
        self.places = {f: log.put(definition_of(f, prober.variables.get(f))) for f in functions}
        for site in prober.sites:
            log.put(definition(TAG_SITE, USED, site.callee.index, site.operand, int(site.tail),
                               " ".join(site.turn), *site.sources))
        for way in prober.exits:
            log.put(definition(TAG_EXIT, way.function.index, way.test, int(way.held), way.formula))

    def show_recursive(self) -> bool:
        """Shows the functions that are known to recurse, and no others. Says if that is news."""
        changed = [f for f in self.places if f.shown != f.recursive]
        for f in changed:
            f.shown = f.recursive
            self.log.words[self.places[f]] = TAG_FUNCTION | flags_of(f) << TAG_BITS
        return bool(changed)
