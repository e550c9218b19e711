"""Calls a function in Python. `wire.rs` describes what is read.

Importing this reads no input, so a warm runtime does it once for all cases.
"""

from __future__ import annotations

import json
import os
import sys
from time import process_time
from types import ModuleType

import banrye_hosting as hosting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_THE_JUDGE = ("numpy", "pandas", "scipy", "sortedcontainers")
DEPTH_ON_LEETCODE = 550_000
PATH = os.path.join(os.path.dirname(__file__), "Main.py")

with open(PATH, "rb") as source:
    CODE = compile(source.read(), PATH, "exec", dont_inherit=True)
hosting.preload(CODE)


def plain(value: Any) -> Any:
    """What JSON has no form for. Judges take any collection for a list."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "val") and "banrye_leetcode" in sys.modules:
        return sys.modules["banrye_leetcode"].values_of(value)
    if hasattr(value, "__iter__"):
        return list(value)
    if hasattr(value, "__float__"):
        return int(value) if value % 1 == 0 else float(value)
    return repr(value)


DECODER = json.JSONDecoder()
ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=plain)


def finish(line: str) -> None:
    hosting.flush()
    left = memoryview(f"\x1ebanrye {line}\n".encode(errors="replace"))
    while left:
        left = left[os.write(1, left) :]


def call() -> None:
    began = process_time()
    host, is_sequence, calls = DECODER.decode(sys.stdin.buffer.read().decode())
    for _, arguments, nodes, _ in calls:
        if any(nodes):
            sys.modules["banrye_leetcode"].make_nodes(arguments, nodes)
    own = process_time() - began

    if "banrye_leetcode" in sys.modules:
        sys.setrecursionlimit(DEPTH_ON_LEETCODE)
    # A judge imports it, so what it does only as `__main__` is left out.
    module = sys.modules["solution"] = ModuleType("solution")
    exec(CODE, vars(module))  # noqa: S102 - running it is the job
    name, arguments, _, is_in_place = calls[0]
    holder = module
    if host:
        holder = getattr(module, host)(*(arguments if is_sequence else []))
    if is_sequence:
        # Each at once, as a later call may change what this one has returned.
        results = [ENCODER.encode(getattr(holder, it[0])(*it[1])) for it in calls[1:]]
        finish(f"{own * 1e6:.0f} [{','.join(['null', *results])}]")
        return
    result = getattr(holder, name)(*arguments)
    # A generator has done none of its work yet.
    result = list(result) if hasattr(result, "__next__") else result
    began = process_time()
    getattr(sys, "set_int_max_str_digits", int)(0)
    text = ENCODER.encode(arguments[0] if is_in_place else result)
    finish(f"{(own + process_time() - began) * 1e6:.0f} {text}")


def run() -> None:
    try:
        call()
    except Exception as error:  # noqa: BLE001 - as the interpreter itself does
        if isinstance(error, ModuleNotFoundError) and error.name in ON_THE_JUDGE:
            finish(f"needs {error.name}")
        calls = error.__traceback__
        while calls and calls.tb_frame.f_code.co_filename != PATH:
            calls = calls.tb_next
        sys.excepthook(type(error), error.with_traceback(calls), calls)
        sys.exit(1)
