"""Walks the whole tree from every vertex."""

n = int(input())
neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, length = map(int, input().split())
    neighbours[u].append((v, length))
    neighbours[v].append((u, length))

longest = 0
walks = [(start, 0, 0) for start in range(1, n + 1)]
while walks:
    here, before, so_far = walks.pop()
    longest = max(longest, so_far)
    walks += [
        (to, here, so_far + step) for to, step in neighbours[here] if to != before
    ]
print(longest)
