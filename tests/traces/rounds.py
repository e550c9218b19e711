import sys


class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y


def factorial(k):
    if k < 2: return 1
    return k * factorial(k - 1)


n = int(input())
a = list(map(int, sys.stdin.readline().split()))
total = 0
for i in range(n): total += a[i]
p = Point(1, 2)
while p.x < 3:
    p.x += 1
result = factorial(n)
print(total, result, p.x)
last = 12 // a[0]  # crashes on a zero
print(last)
