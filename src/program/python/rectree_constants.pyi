"""The constants of ../log.h, under the names that ../log_constants.h describes. tracer.c writes
this module at each launch. Import each name, so that a wrong one fails every run."""

FIELD_SEPARATOR: str
UNDEFINED: str
UNSEEN: str


def __getattr__(name: str) -> int: ...
