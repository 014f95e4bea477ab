import re

from rules import refusal

rows = open("board.txt").read().split()
cells, width, side = list("".join(rows)), len(rows[0]), "W"


def show(who, status):
    for i in range(0, len(cells), width):
        print("".join(cells[i:i + width]))
    print("White" if who == "W" else "Black", status)


show(side, "to move")
while True:
    try:
        move = re.fullmatch(r"(-?\d+) (-?\d+)", input("Input [from] [to]: "))
    except EOFError:
        print()
        break
    code = "syntax"
    if move:
        start, end = int(move[1]) - 1, int(move[2]) - 1
        code = refusal(cells, width, side, start, end)
    if code:
        print("Error:", code)
        continue
    cells[start], cells[end] = ".", side
    side = "B" if side == "W" else "W"
    every = range(len(cells))
    stuck = all(refusal(cells, width, side, a, b) for a in every for b in every)
    if stuck or end < width or end >= len(cells) - width:
        show(cells[end], "wins\nGame over")
        break
    show(side, "to move")
