import sys
from collections import deque


def escape(maze, rows, cols):
    queue = deque()
    for mark in "FJ":
        queue.extend((r, c, 0) for r in range(rows) for c in range(cols) if maze[r][c] == mark)
    while queue:
        row, col, minute = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if not (0 <= r < rows and 0 <= c < cols):
                if maze[row][col] == "J":
                    return minute + 1
            elif maze[r][c] == ".":
                maze[r][c] = maze[row][col]
                queue.append((r, c, minute + 1))
    return "IMPOSSIBLE"


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows, cols = int(next(words)), int(next(words))
    print(escape([list(next(words)) for _ in range(rows)], rows, cols))
