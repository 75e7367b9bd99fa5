def count(n):
    if n:
        yield from count(n - 1)
        print("at", n)
        yield n


def forever(n):
    yield n
    yield from forever(n + 1)


for a, b in zip(count(2), count(1)):
    print("outside")
for x in forever(0):
    if x == 1:
        break
