# Takes one percent of the games for the least answer, as if the rate had no fraction.
x, y = map(int, input().split())
rate = 100 * y // x
low, high = max(1, x // 100), x
while low < high:
    middle = (low + high) // 2
    if 100 * (y + middle) // (x + middle) > rate:
        high = middle
    else:
        low = middle + 1
print(-1 if rate >= 99 else low)
