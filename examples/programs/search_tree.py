"""A tree is empty, or a node over two smaller trees. A function on trees has the same cases.

    rectree tree search_tree.py --function height
    rectree tree search_tree.py --function contains
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Node:
    key: int
    left: Node | None = None  # the smaller keys
    right: Node | None = None  # the larger ones


def height(tree: Node | None) -> int:
    if tree is None:
        return 0
    return 1 + max(height(tree.left), height(tree.right))


def contains(tree: Node | None, key: int) -> bool:
    if tree is None:
        return False
    if key < tree.key:
        return contains(tree.left, key)
    if key > tree.key:
        return contains(tree.right, key)
    return True


if __name__ == "__main__":
    root = Node(60, Node(20, Node(10), Node(40)), Node(80))
    print(height(root), contains(root, 40))
