"""Runs a Python program once for each request, in a child of one started interpreter."""

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

# Each import adds to the memory that has to be put back after every case.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REQUESTS = 3
REPLIES = 4
REQUEST_BYTES = 32

# Importing one of these starts no thread and reads no input, so it can be done ahead.
PRELOADABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal"),
    *("fractions", "functools", "heapq", "itertools", "math", "operator", "queue"),
    *("random", "re", "signal", "statistics", "string", "threading", "time", "typing"),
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


def fork_for_each_case() -> bytes:
    """Returns once for each case, in its process, with its seed or nothing."""
    maxrss_per_kib = 1024 if sys.platform == "darwin" else 1
    reply(0, 0, 0)
    while request := os.read(REQUESTS, REQUEST_BYTES):
        child = os.fork()
        if child == 0:
            os.closerange(REQUESTS, REPLIES + 1)
            return request.rstrip(b"\0")
        _, status, usage = os.wait4(child, 0)
        if has_orphans():
            break
        cpu_micros = int((usage.ru_utime + usage.ru_stime) * 1e6)
        reply(status, cpu_micros, usage.ru_maxrss // maxrss_per_kib)
    sys.exit()


def native_server() -> "Callable[[], bytes] | None":
    """The same from fork_server.c, if that was built and can be loaded."""
    try:
        import ctypes

        library = ctypes.PyDLL(os.path.join(os.path.dirname(__file__), "program"))
    except (ImportError, OSError):
        return None
    library.await_case.restype = ctypes.c_char_p
    return library.await_case


def hide_own_frames() -> None:
    """Lets a program that `serve` runs go exactly as deep as it would by itself."""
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


def serve() -> None:
    is_cpython = sys.implementation.name == "cpython"
    await_case = (native_server() if is_cpython else None) or fork_for_each_case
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
    if is_cpython:
        hide_own_frames()
        # Keeps the collector from touching, and so copying, pages shared with a fork.
        gc.freeze()

    if seed := await_case():
        sys.argv[-1] = seed.decode()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    run_case(code, program)


if __name__ == "__main__":
    serve()
