"""Runs a Python program once for each request, as a new module of one started interpreter.

This is for Windows, which cannot fork. What programs are known to change is put back after each.
"""

import atexit
import builtins
import gc
import os
import sys
import threading
from types import CodeType

import banrye_hosting as hosting

REQUEST_BYTES = 32


def open_streams(originals: "list[int]") -> None:
    """A case may have closed its own."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(originals[number], number)
        mode = "w" if number else "r"
        stream = open(number, mode, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def await_threads(own: "list[threading.Thread]") -> None:
    while started := [it for it in threading.enumerate() if it not in own]:
        if all(thread.daemon for thread in started):
            # They cannot be stopped.
            os._exit(0)
        next(thread for thread in started if not thread.daemon).join()


def run_case(code: CodeType) -> int:
    own_threads, namespace = threading.enumerate(), hosting.new_main()
    status = hosting.execute(code, namespace)
    await_threads(own_threads)
    atexit._run_exitfuncs()
    hosting.flush()
    # A file that the program opened on stdout is flushed when its last name goes.
    namespace.clear()
    gc.collect()
    hosting.flush()
    sys.stderr.flush()
    return status


def serve() -> None:
    flags = os.O_RDWR | getattr(os, "O_BINARY", 0)
    requests, replies = (os.open(os.environ[f"BANRYE_FD{n}"], flags) for n in (3, 4))
    originals = [os.dup(number) for number in range(3)]
    code = hosting.load()
    hosting.preload(code)
    if sys.implementation.name == "cpython":
        hosting.hide_own_frames()
        # Each case's collection then looks only at what that case made.
        gc.freeze()
    depth = sys.getrecursionlimit()
    shared = [(vars(module), dict(vars(module))) for module in (sys, builtins)]

    hosting.reply(replies, 0)
    while request := os.read(requests, REQUEST_BYTES):
        if request[0]:
            sys.argv[-1] = request.rstrip(b"\0").decode()
        open_streams(originals)
        status = run_case(code)
        for names, first in shared:
            for added in names.keys() - first.keys():
                del names[added]
            names.update(first)
        sys.setrecursionlimit(depth)
        if "random" in sys.modules:
            sys.modules["random"].seed()
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        hosting.reply(replies, status << 8)


if __name__ == "__main__":
    serve()
