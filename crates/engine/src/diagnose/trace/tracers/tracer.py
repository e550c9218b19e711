"""What the probes of an instrumented copy call. `log.rs` describes what it writes."""

from __future__ import annotations

import builtins
import os
import sys
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any

ROOM = 400
MOST_DEPTH = 6
MOST_TOKENS = 1500
LONGEST_TEXT = 200
MARK_EVERY = 256
MOST_ROUTINE = 300
PLAIN = {int, bool, float, type(None)}
OPENERS = ((tuple, "("), (dict, ":"), ((set, frozenset), "{"), ((list, deque), "["))
ESCAPES = {9: "\\t", 10: "\\n"}


def atom(value: Any) -> str:
    # Turning a huge integer into digits is slow, and Python may refuse it.
    if isinstance(value, int) and value.bit_length() > 3 * LONGEST_TEXT:
        return f"=<{value.bit_length()} bits>"
    return "=" + str(value)[:LONGEST_TEXT]


def is_of_numpy(value: Any) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "ndim")


def opener(value: Any) -> str:
    if is_of_numpy(value):
        return "[" if value.ndim else ""
    return next((sign for kinds, sign in OPENERS if isinstance(value, kinds)), "")


def write(value: Any, room: int, depth: int, tokens: list[str]) -> None:
    if is_of_numpy(value) and not value.ndim:
        value = value.item()
    kind = type(value)
    if kind in PLAIN or kind.__name__ in ("Decimal", "Fraction", "complex"):
        tokens.append(atom(value))
    elif isinstance(value, (str, bytes)):
        start = value[: LONGEST_TEXT + 1]
        text = start if isinstance(start, str) else start.decode("latin-1")
        tokens.append('"' + text.translate(ESCAPES))
    elif depth >= MOST_DEPTH or len(tokens) > MOST_TOKENS:
        tokens.append("~")
    elif opener(value) or kind.__name__ in ("array", "bytearray", "range"):
        write_items(value, room, depth, tokens)
    elif kind.__module__ == "queue" and hasattr(value, "queue"):
        write_items(value.queue, room, depth, tokens)
    elif kind.__module__ in ("__main__", "solution", "banrye_leetcode"):
        names = list(getattr(kind, "__slots__", None) or getattr(value, "__dict__", ()))
        tokens.append(".")
        for name in names[:ROOM]:
            tokens.append("=" + name)
            share = max(room // len(names), 4) if depth else room
            write(getattr(value, name, write), share, depth + 1, tokens)
        tokens.append("]")
    else:
        tokens.append("~")


def write_items(group: Any, room: int, depth: int, tokens: list[str]) -> None:
    sign = opener(group) or "["
    is_nested = sign == "[" and len(group) > 0 and bool(opener(group[0]))
    count = min(len(group), int(room**0.5) if is_nested else room)
    share = max(room // max(count, 1), 4)
    tokens.append(f"{sign}{len(group)}")
    if sign == ":":
        for pair in islice(group.items(), count):
            for part in pair:
                write(part, share, depth + 1, tokens)
    else:
        items = list(islice(group, count))
        if set(map(type, items)) == {int} and max(map(abs, items)) < 1 << 64:
            tokens += [f"={item}" for item in items]
        else:
            for item in items:
                write(item, share, depth + 1, tokens)
    tokens.append("]")


def text_of(value: Any) -> str:
    tokens: list[str] = []
    write(value, ROOM, 0, tokens)
    return "\t".join(tokens)


class Tracer:
    def __init__(self) -> None:
        with open("banrye-window", encoding="ascii") as window:
            self.first, self.last, self.stops, _ = map(int, window.read().split())
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        self.log = os.open("banrye-trace", flags, 0o600)
        self.count = 0
        self.routine = 0
        self.truth = False
        self.shown: dict[int, str] = {}

    def record(self, line: str) -> bool:
        os.write(self.log, (line + "\n").encode("utf-8", "replace"))
        return True

    def printed(self) -> int:
        try:
            sys.stdout.flush()
            return os.fstat(1).st_size
        except (OSError, ValueError):
            return 0

    def begin(self, site: int) -> bool:
        if self.first <= self.count < self.last and not (
            site & 1 and self.routine >= MOST_ROUTINE
        ):
            self.record(f"b\t{site}")
        return True

    def step(self, site: int) -> bool:
        routine, count = self.routine, self.count
        self.routine = routine + 1 if site & 1 else 0
        if self.routine > MOST_ROUTINE:
            return False
        self.count += 1
        if count < self.last:
            skipped = max(routine - MOST_ROUTINE, 0)
            return count >= self.first and self.record(
                f"s\t{site}\t{self.truth:d}\t{skipped}"
            )
        if self.stops:
            os._exit(0)
        if count % MARK_EVERY == 0:
            self.record(f"n\t{count}\t{self.printed()}")
        return False

    def test(self, site: int, condition: object) -> bool:
        self.truth = bool(condition)
        return self.step(site)

    def show(self, variable: int, read: Callable[[], object]) -> bool:
        try:
            text = text_of(read())
        except NameError:
            text = "~"
        if self.shown.get(variable) != text:
            self.shown[variable] = text
            self.record(f"v\t{variable}\t{text}")
        return True

    def result(self, value: object) -> bool:
        return self.record(f"r\t{text_of(value)}")

    def done(self, is_recorded: bool) -> bool:
        if is_recorded:
            self.record(f"e\t{self.printed()}")
        return self.truth


tracer = Tracer()
for probe in ("begin", "step", "test", "show", "result", "done"):
    setattr(builtins, f"banrye_{probe}", getattr(tracer, probe))
