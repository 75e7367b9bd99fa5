def total(items):
    return items[0] + total(items[1:])


print(total([4]))
