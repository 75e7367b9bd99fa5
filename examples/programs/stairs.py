"""In how many ways can n stairs be climbed, one or two at a time?

    rectree tree stairs.py --colour repeats -- 5
"""

import sys


def ways(n: int) -> int:
    if n <= 1:
        return 1
    return ways(n - 1) + ways(n - 2)


if __name__ == "__main__":
    print(ways(int(sys.argv[1]) if sys.argv[1:] else 5))
