# At 99 percent the divisor is zero.
x, y = map(int, input().split())
z = 100 * y // x
print(-1 if z == 100 else -((100 * y - (z + 1) * x) // (99 - z)))
