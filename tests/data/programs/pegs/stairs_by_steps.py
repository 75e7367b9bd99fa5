def climb(i,n,k):
    for s in range(1,k+1):
        if i+s<=n:
            print(f"move from {i} to {i+s}"); climb(i+s,n,k)
climb(1,3,2)
