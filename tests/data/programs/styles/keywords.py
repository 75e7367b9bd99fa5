def outer(word):
    seen = 0

    def go(i, acc=(), *rest, sep="-", **more):
        nonlocal seen
        seen += 1
        if i == len(word):
            return sep.join(acc)
        return go(i + 1, sep="+", acc=acc + (word[i],), extra={2, 1})
    return go(0)


outer("a")
