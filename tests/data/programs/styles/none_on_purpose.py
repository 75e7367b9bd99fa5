def find(tree, wanted):
    if tree == wanted:
        return True
    if isinstance(tree, list):
        for branch in tree:
            if find(branch, wanted):
                return True


print(find([1, 2], 2))
