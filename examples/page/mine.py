def solution(days):
    best = 1
    run = 1
    for i in range(1, len(days)):
        if days[i] == days[i - 1] + 1:
            run += 1
        else:
            best = max(best, run)
            run = 1
    return best
