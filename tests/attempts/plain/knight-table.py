from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
rows, cols, x, y = map(int, input().split())
table = [[-1] * cols for _ in range(rows)]
table[x - 1][y - 1] = 0
queue = deque([(x - 1, y - 1)])
while queue:
    row, col = queue.popleft()
    for down, right in JUMPS:
        r, c = row + down, col + right
        if 0 <= r < rows and 0 <= c < cols and table[r][c] < 0:
            table[r][c] = table[row][col] + 1
            queue.append((r, c))
for line in table:
    print(*line)
