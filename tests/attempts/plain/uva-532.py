import sys
from collections import deque

MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def escape(cells):
    start = next(place for place, cell in cells.items() if cell == "S")
    queue = deque([(start, 0)])
    while queue:
        (level, row, col), minutes = queue.popleft()
        for up, down, right in MOVES:
            place = (level + up, row + down, col + right)
            if cells.get(place) == "E":
                return f"Escaped in {minutes + 1} minute(s)."
            if cells.get(place) == ".":
                cells[place] = "#"
                queue.append((place, minutes + 1))
    return "Trapped!"


words = iter(sys.stdin.read().split())
while levels := int(next(words)):
    rows, _ = int(next(words)), next(words)
    cells = {}
    for level in range(levels):
        for row in range(rows):
            for col, cell in enumerate(next(words)):
                cells[level, row, col] = cell
    print(escape(cells))
