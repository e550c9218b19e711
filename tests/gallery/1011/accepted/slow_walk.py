# O(sqrt d) a trip: slow, but within the limit.
for _ in range(int(input())):
    x, y = map(int, input().split())
    jumps = covered = 0
    while covered < y - x:
        covered += jumps // 2 + 1
        jumps += 1
    print(jumps)
