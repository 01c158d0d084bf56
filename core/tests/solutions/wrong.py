import sys
from collections import deque

words = iter(sys.stdin.read().split())
size = int(next(words))
apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
turns = {int(next(words)): next(words) for _ in range(int(next(words)))}

body = deque([(1, 1)])
down, across, second = 0, 1, 0
while True:
    second += 1
    head = (body[-1][0] + down, body[-1][1] + across)
    if head in body or not (1 <= head[0] <= size and 1 <= head[1] <= size):
        break
    body.append(head)
    if head not in apples:
        body.popleft()
    if turns.get(second) == "D":
        down, across = across, -down
    elif turns.get(second) == "L":
        down, across = -across, down
print(second)
