"""Runs a Python program once for each request, in a child of one started interpreter."""

import atexit
import gc
import os
import sys
from types import CodeType

import banrye_hosting as hosting

# Each import adds to the memory that has to be put back after every case.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REQUESTS = 3
REPLIES = 4
REQUEST_BYTES = 32


def run_case(code: CodeType, namespace: "dict[str, object]") -> None:
    """Does the part of the interpreter's shutdown that a program can see, and no more."""
    status = 1
    try:
        outcome = hosting.execute(code, namespace)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        hosting.flush()
        # A file that the program opened on stdout is flushed when its last name goes.
        namespace.clear()
        hosting.flush()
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
    hosting.reply(REPLIES, 0)
    while request := os.read(REQUESTS, REQUEST_BYTES):
        child = os.fork()
        if child == 0:
            os.closerange(REQUESTS, REPLIES + 1)
            return request.rstrip(b"\0")
        _, status, usage = os.wait4(child, 0)
        if has_orphans():
            break
        cpu_micros = int((usage.ru_utime + usage.ru_stime) * 1e6)
        hosting.reply(REPLIES, status, cpu_micros, usage.ru_maxrss // maxrss_per_kib)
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


def serve() -> None:
    is_cpython = sys.implementation.name == "cpython"
    await_case = (native_server() if is_cpython else None) or fork_for_each_case
    code = hosting.load()
    hosting.preload(code)
    namespace = hosting.new_main()
    if is_cpython:
        hosting.hide_own_frames()
        # Keeps the collector from touching, and so copying, pages shared with a fork.
        gc.freeze()

    if seed := await_case():
        sys.argv[-1] = seed.decode()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    run_case(code, namespace)


if __name__ == "__main__":
    serve()
