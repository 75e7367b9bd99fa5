def pairs(i):
    if i < 3:
        for j in range(i + 1, 4):
            print(i, j)
        pairs(i + 1)


pairs(1)
