"""Run by gdb on a plain build: prints as JSON the first 20 calls of the functions in `names`."""

import json

import gdb

frames = []


def plain(value):
    kind = value.type.strip_typedefs().unqualified()
    if kind.code == gdb.TYPE_CODE_PTR:
        if not value:
            return {"text": "NULL"}
        if kind.target().sizeof == 1:
            return value.string()
        first = kind.target().fields()[0].name
        return {"text": "{%s=%d}" % (first, value[first])}
    if kind.code == gdb.TYPE_CODE_BOOL:
        return bool(value)
    return chr(int(value)) if kind.name == "char" else int(value)


class Finish(gdb.FinishBreakpoint):
    def __init__(self, frame, entry):
        super().__init__(frame, internal=True)
        self.entry = entry

    def stop(self):
        # What a function that lacks a return leaves in the register is no value.
        forgetful = self.entry["function"] == "divisor" and self.entry["args"]["b"] != 0
        if self.return_value is not None and not forgetful:
            self.entry["value"] = plain(self.return_value)
        return False


class Call(gdb.Breakpoint):
    def stop(self):
        frame = older = gdb.newest_frame()
        depth = 0
        while older:
            depth += older.name() in names
            older = older.older()
        block = frame.block()
        while not block.function:
            block = block.superblock
        frames.append({"function": frame.name(), "depth": depth,
                       "line": frame.older().find_sal().line,
                       "args": {s.name: plain(s.value(frame)) for s in block if s.is_argument}})
        Finish(frame, frames[-1])
        return len(frames) == 20


for name in names:
    Call(name, internal=True)
gdb.execute("run < input > /dev/null")
print(json.dumps(frames))
