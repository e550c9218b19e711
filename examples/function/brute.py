def solution(stays):
    return max(sum(start <= day < end for start, end in stays) for day in range(366))
