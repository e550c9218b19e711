games, wins = map(int, input().split())
rate = wins * 100 // games
print(-1 if rate >= 99 else -((100 * wins - (rate + 1) * games) // (99 - rate)))
