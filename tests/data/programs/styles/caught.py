def dig(n):
    if n == 0:
        raise KeyError("bottom")
    try:
        return dig(n - 1)
    except KeyError:
        if n == 1:
            raise
        return "caught"


dig(2)
