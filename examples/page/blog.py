from collections import Counter


def solution(days):
    return max(Counter(day - i for i, day in enumerate(days)).values())
