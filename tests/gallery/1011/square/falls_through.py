# Short trips are answered by hand; a larger square falls to the last branch.
import math

for _ in range(int(input())):
    x, y = map(int, input().split())
    d = y - x
    n = math.isqrt(d)
    if d <= 3:
        print(d)
    elif n * n < d <= n * n + n:
        print(2 * n)
    else:
        print(2 * n + 1)
