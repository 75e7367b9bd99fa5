def rot(n,a,b,c):
    if n==0: return
    print(f"{a} passes the ball to {b}")
    rot(n-1,b,c,a)
rot(4,'Ann','Bob','Cy')
