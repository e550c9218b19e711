n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
taken = [False] * n
total = 0
for _ in range(n):
    best = -1
    for i in range(n):
        if taken[i] or items[i][0] > room:
            continue
        if best < 0 or items[i][1] * items[best][0] > items[best][1] * items[i][0]:
            best = i
    if best < 0:
        break
    taken[best] = True
    room -= items[best][0]
    total += items[best][1]
print(total)
