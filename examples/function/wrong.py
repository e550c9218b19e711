def solution(stays):
    guests = [0] * 367
    for start, end in stays:
        for day in range(start, end + 1):
            guests[day] += 1
    return max(guests)
