# 정답 코드: 모든 경우를 다 해 봅니다. 느리지만 틀리기 어렵습니다.
n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))
