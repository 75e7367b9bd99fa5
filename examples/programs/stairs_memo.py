"""As stairs.py, but each answer is worked out once and then remembered.

    rectree tree stairs_memo.py -- 5
"""

import sys

memo: "dict[int, int]" = {}


def ways(n: int) -> int:
    if n <= 1:
        return 1
    if n in memo:
        return memo[n]
    memo[n] = ways(n - 1) + ways(n - 2)
    return memo[n]


if __name__ == "__main__":
    print(ways(int(sys.argv[1]) if sys.argv[1:] else 5))
