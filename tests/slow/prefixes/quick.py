input()
a = list(map(int, input().split()))
runs = [1]
for before, x in zip(a, a[1:]):
    runs.append(runs[-1] + 1 if x > before else 1)
print(sum(runs))
