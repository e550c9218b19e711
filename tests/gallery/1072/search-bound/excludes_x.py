# The search never tries X itself.
x, y = map(int, input().split())
z = 100 * y // x
answer, low, high = -1, 1, x
while low < high:
    middle = (low + high) // 2
    if 100 * (y + middle) // (x + middle) > z:
        answer = high = middle
    else:
        low = middle + 1
print(answer)
