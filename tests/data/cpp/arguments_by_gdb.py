"""Run by gdb on a plain build: prints as JSON the arguments of each call of the functions that
begin at `lines`. The C++ library's own printers take its containers apart."""

import json

import gdb

calls = []


def plain(value):
    kind = value.type.strip_typedefs()
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_PTR):
        is_null = kind.code == gdb.TYPE_CODE_PTR and not value
        return "nullptr" if is_null else plain(value.referenced_value())
    printer = gdb.default_visualizer(value)
    if printer:
        return contents(printer, value, kind.unqualified().name or "")
    if kind.code == gdb.TYPE_CODE_STRUCT:
        found = fields(value, kind)
        return found.get("_M_elems", found)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [plain(value[i]) for i in range(kind.range()[1] + 1)]
    if kind.code == gdb.TYPE_CODE_ENUM:
        return str(value).split("::")[-1]
    types = {gdb.TYPE_CODE_BOOL: bool, gdb.TYPE_CODE_FLT: float}
    return chr(value) if kind.unqualified().name == "char" else types.get(kind.code, int)(value)


def fields(value, kind):
    found = {}
    for field in kind.fields():
        found.update(plain(value[field]) if field.is_base_class
                     else {field.name: plain(value[field])})
    return found


def contents(printer, value, name):
    if "basic_string" in name.split("<")[0]:
        return value["_M_dataplus"]["_M_p"].string("utf-8")
    items = [item if isinstance(item, bool) else plain(item) for _, item in printer.children()]
    if name.startswith("std::map"):
        return [items[i:i + 2] for i in range(0, len(items), 2)]
    return items[0] if name.split("<")[0].endswith(("_ptr", "optional")) else items


class Entry(gdb.Breakpoint):
    def stop(self):
        frame = gdb.newest_frame()
        block = frame.block()
        while not block.function:
            block = block.superblock
        calls.append({symbol.name: plain(symbol.value(frame))
                      for symbol in block if symbol.is_argument})
        return False


for line in globals()["lines"]:
    Entry(f"facts.cpp:{line}")
gdb.execute("run")
print(json.dumps(calls))
