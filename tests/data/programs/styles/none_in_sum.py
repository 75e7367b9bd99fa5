def factorial(n):
    if n > 0:
        return n * factorial(n - 1)


factorial(1)
