def hanoi(n,a,b,c):
    if n==0: return
    print(a,c)
    hanoi(n-1,a,c,b); hanoi(n-1,b,a,c)
hanoi(3,1,2,3)
