"""Calls a function in Python. `wire.rs` describes what is read.

Importing this reads no input, so a warm runtime does it once for all cases. It
does without `json`, whose imports would make every warm run a quarter slower.
"""

from __future__ import annotations

import os
import sys
from time import process_time_ns
from types import ModuleType

import banrye_hosting as hosting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

ON_THE_JUDGE = ("numpy", "pandas", "scipy", "sortedcontainers")
DEPTH_ON_LEETCODE = 550_000
ESCAPES = {code: f"\\u{code:04x}" for code in range(32)}
ESCAPES.update(str.maketrans({'"': '\\"', "\\": "\\\\", "\n": "\\n"}))
PATH = os.path.join(os.path.dirname(__file__), "Main.py")

with open(PATH, "rb") as source:
    CODE = compile(source.read(), PATH, "exec", dont_inherit=True)
hosting.preload(CODE)


def decode(tokens: Iterator[str]) -> Any:
    token = next(tokens)
    sign, rest = token[0], token[1:]
    if sign == "[":
        return [decode(tokens) for _ in range(int(rest))]
    if sign == ",":
        return list(map(int, rest.split(",")))
    if sign == '"':
        return bytes.fromhex(rest).decode()
    if sign in "tfn":
        return None if sign == "n" else sign == "t"
    return float(rest) if sign == "." else int(token)


def encode(value: Any) -> str:
    """As JSON. Judges take any collection for a list."""
    if type(value) is int:
        return str(value)
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, str):
        return f'"{value.translate(ESCAPES)}"'
    if hasattr(value, "tolist"):
        return encode(value.tolist())
    if hasattr(value, "val") and "banrye_leetcode" in sys.modules:
        return encode(sys.modules["banrye_leetcode"].values_of(value))
    if isinstance(value, dict):
        pairs = (f"{encode(str(key))}:{encode(it)}" for key, it in value.items())
        return f"{{{','.join(pairs)}}}"
    if hasattr(value, "__iter__"):
        return f"[{','.join(map(encode, value))}]"
    if hasattr(value, "__float__"):
        is_whole = not isinstance(value, float) and value % 1 == 0
        return str(int(value) if is_whole else float(value))
    return encode(repr(value))


def finish(line: str) -> None:
    hosting.flush()
    left = memoryview(f"\x1ebanrye {line}\n".encode(errors="replace"))
    while left:
        left = left[os.write(1, left) :]


def call() -> None:
    began = process_time_ns()
    host, is_sequence, calls = decode(iter(sys.stdin.buffer.read().decode().split()))
    for _, arguments, nodes, _ in calls:
        if any(nodes):
            sys.modules["banrye_leetcode"].make_nodes(arguments, nodes)
    own = process_time_ns() - began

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
        results = [encode(getattr(holder, it[0])(*it[1])) for it in calls[1:]]
        finish(f"{own // 1000} [{','.join(['null', *results])}]")
        return
    result = getattr(holder, name)(*arguments)
    # A generator has done none of its work yet.
    result = list(result) if hasattr(result, "__next__") else result
    began = process_time_ns()
    getattr(sys, "set_int_max_str_digits", int)(0)
    text = encode(arguments[0] if is_in_place else result)
    finish(f"{(own + process_time_ns() - began) // 1000} {text}")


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
