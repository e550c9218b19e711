# Python's / is a floating-point division.
x, y = map(int, input().split())
z = int(y / x * 100)
answer, low, high = -1, 0, 10**9
while low <= high:
    middle = (low + high) // 2
    if int((y + middle) / (x + middle) * 100) > z:
        answer, high = middle, middle - 1
    else:
        low = middle + 1
print(answer)
