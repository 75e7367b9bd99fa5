import sys


def find(n):
    print("try", n, end="; ")
    if n == 1:
        sys.exit(3)
    find(n + 1)


find(0)
