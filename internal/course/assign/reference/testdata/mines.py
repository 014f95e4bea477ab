def around(rows, row, col):
    return [(r, c)
            for r in range(max(row - 1, 0), min(row + 2, len(rows)))
            for c in range(max(col - 1, 0), min(col + 2, len(rows[0])))]


def clues_of(rows, mines):
    clues = []
    for row, line in enumerate(rows):
        for col, shown in enumerate(line):
            if shown not in "#0":
                covered = {(r, c) for r, c in around(rows, row, col) if rows[r][c] == "#"}
                if covered - mines:
                    clues.append((covered - mines, int(shown) - len(covered & mines)))
    return clues


mines, safe = set(), set()


def choose(position, moves):
    rows = position[:-1]
    covered = {(int(move[3:]) - 1, ord(move[2]) - ord("a")): move for move in moves}
    known = -1
    while known < len(mines) and not safe & covered.keys():
        known = len(mines)
        clues = clues_of(rows, mines)
        for cells, count in clues:
            if count == 0:
                safe.update(cells)
            for other, other_count in clues + [(set(), 0)]:
                if count - other_count == len(cells - other):
                    mines.update(cells - other)
                    safe.update(other - cells)
    if safe & covered.keys():
        return covered[min(safe & covered.keys())]
    unknown = [cell for cell in covered if cell not in mines]
    density = (int(position[-1].split()[-1]) - len(mines)) / len(unknown)

    def risk(cell):
        risks = [count / len(cells) for cells, count in clues if cell in cells]
        return max(risks, default=density), len(around(rows, *cell))

    return covered[min(unknown, key=risk)]
