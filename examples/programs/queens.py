"""Backtracking: every way to put queens on a board so that none attacks another.

    rectree tree queens.py -- 4
"""

import sys


def is_safe(placed: "list[int]", column: int) -> bool:
    return all(abs(column - other) not in (0, len(placed) - row)
               for row, other in enumerate(placed))


def queens(size: int, placed: "list[int]") -> int:
    """Counts the solutions that begin with these columns, one for each row."""
    if len(placed) == size:
        print("solved:", placed)
        return 1
    found = 0
    for column in range(size):
        if is_safe(placed, column):
            found += queens(size, placed + [column])
    return found


if __name__ == "__main__":
    print(queens(int(sys.argv[1]) if sys.argv[1:] else 4, []), "solutions")
