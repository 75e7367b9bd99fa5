"""Backtracking on one shared board: place a queen, try the rows below, and take her back.

    rectree tree queens_board.py -- 4
"""

import sys


def is_safe(board: "list[list[str]]", row: int, col: int) -> bool:
    """Whether no queen in the rows above shares this square's column or a diagonal."""
    return all(abs(col - board[above].index("Q")) not in (0, row - above)
               for above in range(row))


def solve(board: "list[list[str]]", row: int) -> int:
    """Counts the ways to fill the rows from this one down."""
    if row == len(board):
        return 1
    found = 0
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            found += solve(board, row + 1)
            board[row][col] = "."
    return found


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 4
    print(solve([["."] * size for _ in range(size)], 0), "solutions")
