import sys
fact = lambda n: n * fact(n - 1) if n > 1 else 10 ** 20
depth = lambda t: 1 + max(map(depth, t), default=0)
fact(int(sys.argv[1]))
depth([[]])
