"""Run by gdb on a plain build: prints as JSON what each call of the functions in `names` did.

A record's id is its address. A frame's locals are filled with UNSET bytes as it begins, and the
program is built to call note_free in place of free."""

import json
import re

import gdb

UNSET = b"\xee"
frames, stack, freed = [], [], set()
memory = gdb.selected_inferior()


def blocks_of(frame):
    block = frame.block()
    while not block.function:
        block = block.superblock
    inner = {(b.start, b.end): b for b in map(gdb.block_for_pc, range(block.start, block.end))}
    return block, [*inner.values(), block]


def arrays():
    frame = gdb.newest_frame()
    while frame:
        block = frame.block()
        while block:
            for symbol in block:
                if symbol.is_variable and symbol.type.code == gdb.TYPE_CODE_ARRAY:
                    yield symbol.value(frame)
            block = block.superblock
        frame = frame.older()


def plain(value, seen, address=0):
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_PTR:
        return target(value, seen)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [plain(value[i], seen) for i in range(kind.range()[1] + 1)]
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return {"record": kind.tag or value.type.name or "", "id": address,
                "fields": {f.name: plain(value[f.name], seen) for f in kind.fields()}}
    return {gdb.TYPE_CODE_BOOL: bool, gdb.TYPE_CODE_FLT: float}.get(kind.code, int)(value)


def target(pointer, seen):
    address, item = int(pointer), pointer.dereference()
    if not address or address in freed:
        return {"text": "freed" if address else "NULL"}
    if address in seen:
        return {"reference": address}
    if item.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
        seen.add(address)
        return plain(item, seen, address)
    for array in arrays():
        room = int(array.address) + array.type.sizeof - address
        if 0 < room <= array.type.sizeof:
            return plain(array, seen)[-(room // array[0].type.sizeof):]
    raise ValueError("a pointer into no array")


def values(variables):
    return {name: plain(value, set()) for name, value in variables.items()}


def is_set(value):
    return bytes(memory.read_memory(value.address, value.type.sizeof)) != UNSET * value.type.sizeof


def visible(frame):
    found, block = {}, frame.block()
    while not block.is_static:
        found = {**{symbol.name: symbol for symbol in block}, **found}
        block = block.superblock
    return found


def whole_numbers(frame):
    return {name: int(symbol.value(frame)) for name, symbol in visible(frame).items()
            if symbol.type.code == gdb.TYPE_CODE_INT and not symbol.value(frame).is_optimized_out}


class Open:
    def __init__(self, frame):
        body, blocks = blocks_of(frame)
        symbols = [symbol for block in blocks for symbol in block if symbol.is_variable]
        self.locals = sorted((s for s in symbols if s.needs_frame
                              and not s.value(frame).is_optimized_out), key=lambda s: s.line)
        for symbol in self.locals:
            memory.write_memory(symbol.value(frame).address, UNSET * symbol.type.sizeof)
        text = " ".join(source[body.function.line:gdb.find_pc_line(body.end - 1).line])
        self.outer = [s for s in [*body.global_block, *symbols] if s.is_variable
                      and s.addr_class == gdb.SYMBOL_LOC_STATIC
                      and re.search(rf"\b{s.name}\b", text)]
        self.parameters = [symbol for symbol in body if symbol.is_argument]
        self.args = {s.name: s.value(frame) for s in self.parameters}
        for value in self.args.values():
            value.fetch_lazy()
        self.entry = {"function": frame.name(), "args": values(self.args),
                      "outer": values({s.name: s.value() for s in self.outer}),
                      "caller": whole_numbers(frame.older())}
        frames.append(self.entry)

    def end(self, frame):
        now = values({**self.args, **{s.name: s.value() for s in self.outer}})
        before = {**self.entry["args"], **self.entry["outer"]}
        self.entry["after"] = {name: value for name, value in now.items() if value != before[name]}
        # Of several with one name: the one in sight at the last statement, or else the last.
        in_sight = [s for s in self.locals if s.name in self.visible
                    and s.line == self.visible[s.name].line]
        self.entry["locals"] = values({s.name: s.value(frame) for s in self.locals + in_sight
                                       if is_set(s.value(frame))})
        self.entry["parameters"] = values({s.name: s.value(frame) for s in self.parameters})
        self.entry["exit_line"] = self.line if "return" in source[self.line - 1] else (
            frame.find_sal().line)


class Finish(gdb.FinishBreakpoint):
    def __init__(self, frame, entry):
        super().__init__(frame, internal=True)
        self.entry = entry

    def stop(self):
        if self.return_value is not None:
            self.entry["value"] = plain(self.return_value, set())
        return False


class Place(gdb.Breakpoint):
    def __init__(self, where, act):
        super().__init__(where, internal=True)
        self.act = act

    def stop(self):
        self.act(gdb.newest_frame())
        return False


def begin(frame):
    stack.append(Open(frame))
    Finish(frame, frames[-1])
    step(frame)


def step(frame):
    stack[-1].line, stack[-1].visible = frame.find_sal().line, visible(frame)


gdb.execute("tbreak main")
gdb.execute("run > /dev/null")
symtab = gdb.newest_frame().find_sal().symtab
with open(symtab.fullname(), encoding="utf-8") as file:
    source = file.read().split("\n")
for name in globals()["names"]:
    body = gdb.block_for_pc(int(gdb.parse_and_eval(name).address))
    rows = [row for row in symtab.linetable() if body.start < row.pc < body.end]
    first, *rest = [row for row in rows if row.line > body.function.line + 1]
    Place(f"*{first.pc}", begin)
    for row in rest:
        if row.line < rows[-1].line:
            Place(f"*{row.pc}", step)
    code = gdb.newest_frame().architecture().disassemble(body.start, body.end - 1)
    Place(f"*{code[-2]['addr']}", lambda frame: stack.pop().end(frame))
Place("note_free", lambda frame: freed.add(int(frame.read_var("block"))))
gdb.execute("continue")
print(json.dumps(frames))
