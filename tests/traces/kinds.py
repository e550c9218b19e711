"""A docstring, and an import that has to come first."""
from __future__ import annotations
import heapq
from collections import defaultdict, deque


def pairs(count: int, *rest, start=0):
    for 번호 in range(start, count):
        yield 번호, \
            번호 + 1


def main():
    global seen
    seen, queue, edges = set(), deque(), defaultdict(list)
    steps = 0

    def visit(vertex):
        nonlocal steps
        steps += 1; seen.add(vertex)
        if vertex == 1:
            raise KeyError(vertex)
    for (one, other) in pairs(2):
        edges[one].append(other)
        queue.append((one, other))
        try:
            visit(one)
        except KeyError:
            caught = "a\tb"
        else:
            continue
    else:
        heap = []
        heapq.heappush(heap, 2.5)
    grid = [[0] * 1000 for _ in range(1000)]
    if (row := steps - 1) == 0: pass
    elif row == 1: grid[row][2] = 10 ** 5000
    print(steps)


main()
