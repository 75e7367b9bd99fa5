def hanoi(n,a,b,c):
    print(f"hanoi: {n} disks from {a} to {c}")
    if n==1: return [(a,c)]
    return hanoi(n-1,a,c,b)+[(a,c)]+hanoi(n-1,b,a,c)
print(len(hanoi(3,'A','B','C')))
