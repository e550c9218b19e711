# Splitting at newlines leaves an empty string at the end, which has no zero and counts as mo.
import sys

walked, goal = 0, 21
for sticks in sys.stdin.read().split("\n"):
    walked += sticks.count("0") or 5
    if goal == 21 and walked in (5, 10):
        goal = 17
    elif goal == 17 and walked == 8:
        goal = 12
print("WIN" if walked >= goal else "LOSE")
