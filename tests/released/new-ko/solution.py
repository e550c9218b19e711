# 빠르고 예제도 통과하지만 버그가 있는 풀이입니다. banrye로 찾아보세요.
n = int(input())
best = 0
ending_here = 0
for x in map(int, input().split()):
    ending_here = max(x, ending_here + x)
    best = max(best, ending_here)
print(best)
