def hanoi(n,a,b,c):
    if n==0: return
    hanoi(n-1,a,b,c); print(f"Mover el disco {n} de {a} a {c}")
    hanoi(n-1,b,a,c)
hanoi(3,'A','B','C')
