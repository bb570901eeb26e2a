# Zombies head for the nearest human, and humans away from the nearest zombie. Improve choose().
# Try it: zombies simulate game.ini --human-program "python3 starter.py"
import sys


def offset(start, end, size, wrap):
    """The shortest way from one coordinate to another."""
    way = end - start
    if wrap and 2 * abs(way) > size:
        way += -size if way > 0 else size
    return way


def sign(number):
    return (number > 0) - (number < 0)


def choose(x, y, rows, wrap, turns_left, needed):
    """Marks: . floor, # wall, * supply, E exit, O pit, C crate, z zombie, r runner, h human."""
    human = rows[y][x] == "h"
    enemies = []
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            if mark in ("zr" if human else "h"):
                dx, dy = offset(x, column, len(marks), wrap), offset(y, row, len(rows), wrap)
                enemies.append((max(abs(dx), abs(dy)), dx, dy))
    _, dx, dy = min(enemies, default=(0, 0, 0))
    return (-sign(dx), -sign(dy)) if human else (sign(dx), sign(dy))


for line in sys.stdin:
    x, y, xdim, ydim, wrap, turns_left, needed = map(int, line.split())
    rows = [sys.stdin.readline().strip() for _ in range(ydim)]
    # Print nothing else here: use file=sys.stderr for that. Without the flush, the answer never arrives.
    print(*choose(x, y, rows, wrap, turns_left, needed), flush=True)
