"""What a counted copy calls. `mod.rs` describes what it writes."""

import atexit
import os
import sys
from collections import deque

MOST_TICKS = 300_000
SCANNED_IN_A_STEP = 6
MOVED_IN_A_STEP = 32
SCAN, SEEK, MOVE = range(3)
SEQUENCES = {list, str, tuple, deque}
COLLECTIONS = SEQUENCES | {set, dict, range, type({}.keys()), type({}.values())}
FAR = 1 << 63

counts: "list[int]" = []
lefts: "list[object]" = []
distances: "list[int]" = []
nearest: "dict[int, tuple[int, int]]" = {}
ticks = scanned = moved = 0


def start(sites: int) -> None:
    global counts, lefts, distances, ticks, scanned, moved
    counts, lefts, distances = [0] * (4 * sites), [None] * sites, [FAR] * sites
    ticks = scanned = moved = 0
    nearest.clear()
    atexit.unregister(report)
    atexit.register(report)


def tick(site: int) -> None:
    global ticks
    counts[4 * site + 3] += 1
    ticks += 1
    if ticks > MOST_TICKS:
        sys.exit(1)


def left(site: int, value: object) -> object:
    lefts[site] = value
    return value


def right(site: int, value: object) -> object:
    one, other = lefts[site], value
    if type(one) is not int or type(other) is not int:
        if type(one) is str and type(other) is str and len(one) == len(other) == 1:
            one, other = ord(one), ord(other)
        else:
            if type(one) in (str, float) and type(other) in (str, float, int):
                counts[4 * site + (one == other)] += 1
            return value
    counts[4 * site + (one >= other) + (one > other)] += 1
    if 0 < abs(one - other) < distances[site] and -FAR < one < FAR:
        distances[site] = abs(one - other)
        nearest[site] = (one, other)
    return value


def weigh(value: "list[object]", manner: int) -> object:
    global scanned, moved
    if type(value) in (COLLECTIONS if manner == SCAN else SEQUENCES):
        if manner == MOVE:
            moved += len(value)
        else:
            scanned += len(value)
    return value


def report() -> None:
    steps = ticks + scanned // SCANNED_IN_A_STEP + moved // MOVED_IN_A_STEP
    branches = "".join([f" {key} {count}" for key, count in enumerate(counts) if count])
    pairs = "".join(
        [f" {site} {one} {other}" for site, (one, other) in nearest.items()]
    )
    is_cut = int(ticks > MOST_TICKS)
    os.write(2, f"\nbanrye-counts {steps} {is_cut};{branches};{pairs}\n".encode())
