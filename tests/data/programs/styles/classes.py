class Chain:
    __slots__ = ("value", "rest")

    def __init__(self, n):
        self.value = n
        self.rest = Chain(n - 1) if n else None

    @property
    def length(self):
        return 1 + (self.rest.length if self.rest else 0)

    @staticmethod
    def down(n):
        return n and Chain.down(n - 1)


Chain.down(Chain(1).length - 1)
