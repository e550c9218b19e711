n, k = map(int, input().split())
a = [int(x) ** 2 for x in input().split()]
best = total = sum(a[:k])
for i in range(k, n):
    total += a[i] - a[i - k]
    best = max(best, total)
print(best)
