input()
a = list(map(int, input().split()))
runs = [[a[0]]]
for x in a[1:]:
    runs.append(runs[-1] + [x] if x > runs[-1][-1] else [x])
print(sum(map(len, runs)))
