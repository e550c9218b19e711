input()
seen = {}
for x in input().split():
    seen[x] = seen.get(x, 0) + 1  # hot
print(len(seen))
