import sys
from heapq import heappop, heappush

n, m, start, *rest = map(int, sys.stdin.read().split())
edges = [[] for _ in range(n + 1)]
for u, v, w in zip(rest[::3], rest[1::3], rest[2::3]):
    edges[u].append((v, w))
best = [10**12] * (n + 1)
best[start] = 0
queue = [(0, start)]
while queue:
    distance, u = heappop(queue)
    if distance > best[u]:
        continue
    for v, w in edges[u]:
        if distance + w < best[v]:
            best[v] = distance + w
            heappush(queue, (best[v], v))
print(sum(best))
