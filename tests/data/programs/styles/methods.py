class Stack:
    def __init__(self):
        self.items = [1]

    def pop(self):
        return self.items.pop()


class Node:
    def __init__(self, key, left=None):
        self.key, self.left = key, left

    def size(self):
        """How many."""
        return Stack().pop() + (self.left.size() if self.left else 0)

    def __repr__(self):
        raise SystemExit("must not be called")


assert Node(5, Node(3)).size() == 2 and Node.size.__doc__ == "How many."
