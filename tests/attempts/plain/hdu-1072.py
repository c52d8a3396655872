import sys
from collections import deque


def escape(cells):
    start = next(place for place, cell in cells.items() if cell == 2)
    queue, seen = deque([(start, 6, 0)]), {(start, 6)}
    while queue:
        (row, col), timer, steps = queue.popleft()
        if cells[row, col] == 3:
            return steps
        for place in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            left = 6 if cells.get(place) == 4 else timer - 1
            if timer > 1 and cells.get(place) and (place, left) not in seen:
                seen.add((place, left))
                queue.append((place, left, steps + 1))
    return -1


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    rows, cols = next(numbers), next(numbers)
    print(escape({(r, c): next(numbers) for r in range(rows) for c in range(cols)}))
