# A fast solution that passes the sample, yet has a bug. Let banrye find it.
n = int(input())
best = 0
ending_here = 0
for x in map(int, input().split()):
    ending_here = max(x, ending_here + x)
    best = max(best, ending_here)
print(best)
