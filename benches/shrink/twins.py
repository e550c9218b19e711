"""Prints the mean trials that Hypothesis takes to shrink the twin of each case.

A trial is a call of the property with a new value, after the first failure.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations, pairwise
from random import Random
from statistics import mean
from typing import Any, TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

T = TypeVar("T")
Strategy = st.SearchStrategy
Edges = list[tuple[int, int]]
Queries = list[tuple[int, int, int]]

SETTINGS = settings(
    database=None,
    max_examples=5000,
    phases=[Phase.generate, Phase.shrink],
    suppress_health_check=list(HealthCheck),
)


def mean_trials(strategy: Strategy[T], fails: Callable[[T], bool], seeds: int) -> float:
    """Averages over the seeds with which Hypothesis finds the failure."""
    counts = []
    for seed in range(seeds):
        tried: set[str] = set()

        def trial(value: T, tried: set[str] = tried) -> bool:
            failed = fails(value)
            if failed or tried:
                tried.add(repr(value))
            return failed

        with suppress(NoSuchExample):
            find(strategy, trial, settings=SETTINGS, random=Random(seed))
            counts.append(len(tried) - 1)
    return mean(counts) if counts else float("nan")


def some(element: Strategy[T], least: int, most: int) -> Strategy[list[T]]:
    return st.lists(element, min_size=least, max_size=most)


def grids(width: int) -> Strategy[list[str]]:
    return some(st.text(".#", min_size=width, max_size=width), 1, 20)


def parents(vertices: int) -> Strategy[tuple[int, ...]]:
    return st.tuples(*(st.integers(0, child) for child in range(vertices - 1)))


def graphs(vertices: int) -> Strategy[Edges]:
    pairs = list(combinations(range(vertices), 2))
    return st.lists(st.sampled_from(pairs), unique=True, max_size=50)


def queries(length: int) -> Strategy[Queries]:
    place = st.integers(1, length)
    update = st.tuples(st.just(1), place, st.integers(0, 99))
    ask = st.tuples(place, place).map(lambda ends: (2, min(ends), max(ends)))
    return some(update | ask, 1, 50)


def has_diagonal_walls(grid: list[str]) -> bool:
    return any(("#", "#") in zip(a, b[1:], strict=False) for a, b in pairwise(grid))


def has_fork(parent: tuple[int, ...]) -> bool:
    return any(parent.count(vertex) + (vertex > 0) >= 3 for vertex in parent)


def has_triangle(edges: Edges) -> bool:
    return any((a, d) in edges for a, b in edges for c, d in edges if b == c)


def asks_after_update(steps: Queries) -> bool:
    return any(
        (update[0], ask[0]) == (1, 2)
        and update[2] >= 5
        and ask[1] <= update[1] <= ask[2]
        for update, ask in combinations(steps, 2)
    )


def breaks_bound(lists: list[list[int]]) -> bool:
    def short(number: int) -> int:
        return (number + 32768) % 65536 - 32768

    sums = [short(sum(part)) for part in lists]
    return max(sums) < 256 and short(sum(sums)) >= 5 * 256


def differ_by(distances: range) -> Callable[[tuple[int, int]], bool]:
    return lambda pair: pair[0] >= 10 and abs(pair[0] - pair[1]) in distances


LONG = st.integers(-(10**18), 10**18)
LISTS = some(some(LONG, 0, 30), 0, 30)
PAIR = st.tuples(st.integers(1, 10**9), st.integers(1, 10**9))

CASES: dict[str, tuple[Strategy[Any], Callable[[Any], bool]]] = {
    "one list": (
        some(st.integers(-(10**9), 10**9), 1, 100),
        lambda a: any(x > y + 100 for x, y in pairwise(a)),
    ),
    "parallel lists": (
        some(st.tuples(st.integers(1, 1000), st.integers(1, 1000)), 1, 100),
        lambda items: any(10 <= w < v for w, v in items),
    ),
    "overflow": (some(st.integers(1, 10**9), 1, 100), lambda a: sum(a) >= 2**31),
    "grid": (st.integers(1, 20).flatmap(grids), has_diagonal_walls),
    "tree": (st.integers(1, 50).flatmap(parents), has_fork),
    "graph": (st.integers(2, 20).flatmap(graphs), has_triangle),
    "permutation": (
        st.integers(1, 50).flatmap(lambda n: st.permutations(range(n))),
        lambda p: any(a > b > c for a, b, c in combinations(p, 3)),
    ),
    "word": (
        st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=100),
        lambda s: any(s[i] == s[i + 2] != s[i + 1] for i in range(len(s) - 2)),
    ),
    "tagged queries": (st.integers(1, 50).flatmap(queries), asks_after_update),
    "two tests": (
        some(some(st.integers(0, 99), 1, 20), 1, 20),
        lambda tests: any(x >= 7 for a, b in pairwise(tests) for x in a[len(b) :]),
    ),
    "bound5": (some(some(st.integers(-32768, 32767), 0, 10), 5, 5), breaks_bound),
    "large union list": (LISTS, lambda lists: len(set().union(*lists)) > 4),
    "reverse": (some(LONG, 0, 100), lambda a: a != a[::-1]),
    "length list": (
        st.integers(1, 100).flatmap(lambda n: some(st.integers(0, 1000), n, n)),
        lambda a: max(a) >= 900,
    ),
    "distinct": (some(LONG, 0, 100), lambda a: len(set(a)) >= 3),
    "nested lists": (LISTS, lambda lists: sum(map(len, lists)) > 10),
    "deletion": (
        some(LONG, 1, 100).flatmap(lambda a: st.tuples(st.just(a), st.sampled_from(a))),
        lambda case: case[0].count(case[1]) > 1,
    ),
    "coupling": (
        some(st.integers(0, 10), 1, 11).filter(lambda a: max(a) < len(a)),
        lambda a: any(i != j and a[j] == i for i, j in enumerate(a)),
    ),
    "difference zero": (PAIR, differ_by(range(1))),
    "difference small": (PAIR, differ_by(range(1, 5))),
    "difference one": (PAIR, differ_by(range(1, 2))),
}

if __name__ == "__main__":
    print("Hypothesis", hypothesis.__version__, file=sys.stderr)
    for name, (strategy, fails) in CASES.items():
        print(name, mean_trials(strategy, fails, int(sys.argv[1])), sep="\t")
