# Marks a cell when it leaves the queue.
import sys
from collections import deque

words = iter(sys.stdin.read().split())
n = int(next(words))
maze = [[int(next(words)) for _ in range(n)] for _ in range(n)]
row, col, goal_row, goal_col = (int(next(words)) - 1 for _ in range(4))
queue = deque([(row, col, 0)])
while queue:
    row, col, steps = queue.popleft()
    maze[row][col] = 1
    if (row, col) == (goal_row, goal_col):
        print(steps)
        break
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < n and 0 <= c < n and maze[r][c] == 0:
            queue.append((r, c, steps + 1))
else:
    print(-1)
