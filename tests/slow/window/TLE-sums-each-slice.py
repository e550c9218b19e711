n, k = map(int, input().split())
a = [int(x) ** 2 for x in input().split()]
best = total = sum(a[:k])
for i in range(k, n):
    total = sum(a[i - k + 1 : i + 1])  # hot
    best = max(best, total)
print(best)
