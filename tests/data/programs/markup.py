"""A constant, a test, a choice and a cell that would be markup in some format."""


def walk(constant, path):
    if path == ["<i>&\"%$\\N"]:
        return 0
    for turn in () if path else ("<i>&\"%$\\N", "{_#}|`~'"):
        walk(constant, path + [turn])
    return 1


walk("<u>&lt;\"%$x$\\n", [])
