from dataclasses import dataclass
from enum import Enum


def memo(f):
    known = {}

    def remembering(*args):
        if args not in known:
            known[args] = f(*args)
        return known[args]
    return remembering


class Side(Enum):
    LEFT = 1


@dataclass(frozen=True)
class Span:
    size: int


@memo
def fib(span: Span, side) -> float:
    return 0.5 if span.size < 2 else fib(Span(span.size - 1), side) + fib(Span(span.size - 2), side)


fib(Span(3), Side.LEFT)
