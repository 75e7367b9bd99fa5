"""Backtracking with pruning: in how many ways do some of the coins pay an amount exactly?

    rectree tree subset_sum.py -- 5
"""

import sys


def pay(coins: "list[int]", owed: int) -> int:
    """The first coin is either spent or kept."""
    if owed == 0:
        return 1
    if owed < 0:
        return 0
    if not coins:
        return 0
    coin, *rest = coins
    return pay(rest, owed - coin) + pay(rest, owed)


if __name__ == "__main__":
    print(pay([4, 3, 2], int(sys.argv[1]) if sys.argv[1:] else 5), "ways")
