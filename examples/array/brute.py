"""Adds up every stretch."""

n = int(input())
a = [int(word) for word in input().split()]
print(max(sum(a[start:end]) for end in range(1, n + 1) for start in range(end)))
