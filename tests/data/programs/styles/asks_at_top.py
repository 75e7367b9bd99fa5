MEMO = {0: 0}
n = int(input("n? "))
twice = 2 * n


def triangle(n):
    return MEMO[n] if n in MEMO else n + triangle(n - 1)


print(triangle(twice))
