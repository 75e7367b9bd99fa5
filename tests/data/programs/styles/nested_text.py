class Box:
    def __init__(self, inside):
        self.inside = inside

    def __str__(self):
        return f"[{self.inside}]"


print(Box(Box(7)))
