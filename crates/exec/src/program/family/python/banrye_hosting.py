"""Runs a program inside another, so that it cannot tell."""

import builtins
import os
import sys
from types import CodeType, ModuleType

# Importing one of these starts no thread and reads no input, so it can be done ahead.
PRELOADABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal"),
    *("fractions", "functools", "heapq", "itertools", "math", "operator", "queue"),
    *("random", "re", "signal", "statistics", "string", "threading", "time", "typing"),
    *("banrye_counters", "banrye_driver", "banrye_leetcode"),
}

DEPTH_PROBE = """
def descend():
    global depth
    depth += 1
    descend()
depth = 0
try:
    descend()
except RecursionError:
    pass
"""

# A module that nothing holds has its globals cleared.
HOSTS: "list[ModuleType]" = []


def load() -> CodeType:
    """Takes the program from the host's arguments, which become its own."""
    HOSTS.append(sys.modules["__main__"])
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as source:
        return compile(source.read(), sys.argv[0], "exec")


def preload(code: CodeType) -> None:
    for name in sorted(PRELOADABLE.intersection(code.co_names)):
        __import__(name)


def new_main() -> "dict[str, object]":
    """The globals of a new `__main__`."""
    program = sys.modules["__main__"] = ModuleType("__main__")
    vars(program).update(__file__=sys.argv[0], __builtins__=builtins)
    return vars(program)


def execute(code: CodeType, namespace: "dict[str, object]") -> int:
    """Runs the program's top level, and gives its exit code."""
    # A plain call would be specialised after some runs, and then take one frame less.
    arguments = (code, namespace)
    try:
        exec(*arguments)  # noqa: S102 - running it is the job
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001 - as the interpreter itself does
        own_calls = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(own_calls), own_calls)
        return 1
    return 0


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def hide_own_frames() -> None:
    """Lets a program go exactly as deep as it would by itself.

    The caller must then reach `execute` through one function, as this does.
    """
    namespace: dict[str, object] = {}
    execute(compile(DEPTH_PROBE, "probe", "exec"), namespace)
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    # By itself, a program's top level takes one frame.
    own = get_limit() - 1 - int(str(namespace["depth"]))
    set_limit(get_limit() + own)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - own,
        setrecursionlimit=lambda limit: set_limit(
            limit + own if 0 < limit < 2**31 - own else limit
        ),
    )


def reply(replies: int, status: int, cpu_micros: int = 0, peak_kib: int = 0) -> None:
    numbers = (status, cpu_micros, peak_kib)
    os.write(replies, b"".join(n.to_bytes(8, sys.byteorder) for n in numbers))
