from collections import deque

rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
todo = deque()
for who in "FJ":
    todo.extend(
        (r, c, who, 1) for r in range(rows) for c in range(cols) if grid[r][c] == who
    )
answer = "IMPOSSIBLE"
while todo:
    r, c, who, minute = todo.popleft()
    if who == "J" and (r in (0, rows - 1) or c in (0, cols - 1)):
        answer = minute
        break
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if 0 <= r + dr < rows and 0 <= c + dc < cols and grid[r + dr][c + dc] == ".":
            grid[r + dr][c + dc] = who
            todo.append((r + dr, c + dc, who, minute + 1))
print(answer)
