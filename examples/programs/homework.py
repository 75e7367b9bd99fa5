"""The Tower of Hanoi, as a student might hand it in.

    echo 3 | rectree tree homework.py
"""


def hanoi(n: int, source: str, target: str, spare: str) -> None:
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print(f"Move disk {n} from {source} to {target}")
        hanoi(n - 1, spare, target, source)


if __name__ == "__main__":
    hanoi(int(input("How many disks? ")), "A", "C", "B")
