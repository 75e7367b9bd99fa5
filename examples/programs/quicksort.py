"""Divide and conquer: put one item in its place, then sort what lies on each side of it.

    rectree tree quicksort.py --levels -- 1 2 3 4 5 6 7
"""

import sys


def partition(a: "list[int]", lo: int, hi: int) -> int:
    """Puts a[hi] after all that is smaller in a[lo..hi], and returns its new place."""
    place = lo
    for i in range(lo, hi):
        if a[i] < a[hi]:
            a[i], a[place] = a[place], a[i]
            place += 1
    a[hi], a[place] = a[place], a[hi]
    return place


def quicksort(a: "list[int]", lo: int, hi: int) -> None:
    if lo >= hi:
        return
    p = partition(a, lo, hi)
    quicksort(a, lo, p - 1)
    quicksort(a, p + 1, hi)


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:]] or [3, 1, 6, 2, 7, 5, 4]
    quicksort(numbers, 0, len(numbers) - 1)
    print(*numbers)
