"""Runs a Python program once for each request, in a fork of one started interpreter."""

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

REQUESTS = 3
REPLIES = 4
REQUEST_BYTES = 32

# Importing one of these starts no thread and reads no input, so it can be done ahead.
PRELOADABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal"),
    *("fractions", "functools", "heapq", "itertools", "math", "operator", "queue"),
    *("random", "re", "statistics", "string", "threading", "time", "typing"),
}


def reply(status: int, cpu_micros: int, peak_kib: int) -> None:
    numbers = (status, cpu_micros, peak_kib)
    os.write(REPLIES, b"".join(n.to_bytes(8, sys.byteorder) for n in numbers))


def execute(code: CodeType, namespace: "dict[str, object]") -> int:
    """Runs the program's top level, and gives its exit code."""
    try:
        exec(code, namespace)  # noqa: S102 - running it is the job
    except SystemExit as request:
        if request.code is None:
            return 0
        return request.code & 0xFF if isinstance(request.code, int) else 1
    except BaseException:  # noqa: BLE001 - as the interpreter itself does
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def run_case(code: CodeType, program: ModuleType) -> None:
    """Does the part of the interpreter's shutdown that a program can see, and no more."""
    status = 1
    try:
        outcome = execute(code, program.__dict__)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush()
        # A file that the program opened on stdout is flushed when its last name goes.
        program.__dict__.clear()
        flush()
        status = outcome
    finally:
        os._exit(status)


def has_orphans() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    for name in sorted(PRELOADABLE.intersection(code.co_names)):
        __import__(name)
    program = ModuleType("__main__")
    program.__dict__.update(__file__=path, __builtins__=builtins)
    sys.modules["__server__"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    if hasattr(gc, "freeze"):
        # Keeps the collector from touching, and so copying, pages shared with a fork.
        gc.freeze()
    maxrss_per_kib = 1024 if sys.platform == "darwin" else 1

    reply(0, 0, 0)
    while request := os.read(REQUESTS, REQUEST_BYTES):
        if request[0]:
            sys.argv[-1] = request.rstrip(b"\0").decode()
        child = os.fork()
        if child == 0:
            os.closerange(REQUESTS, REPLIES + 1)
            run_case(code, program)
        _, status, usage = os.wait4(child, 0)
        if has_orphans():
            return
        cpu_micros = int((usage.ru_utime + usage.ru_stime) * 1e6)
        reply(status, cpu_micros, usage.ru_maxrss // maxrss_per_kib)


if __name__ == "__main__":
    serve()
