def worth(field, move, keeps_well):
    numbers = [int(word) for word in move.split("#")[1].split()]
    rows = list(field)
    for row, col in zip(numbers[::2], numbers[1::2]):
        rows[row] = rows[row][:col] + "+" + rows[row][col + 1:]
    rows = [row for row in rows if "." in row]
    columns = ["".join(column).lstrip(".") for column in zip(*rows)]
    heights = [len(column) for column in columns]
    holes = sum(column.count(".") for column in columns)
    steps = [abs(a - b) for a, b in zip(heights, heights[1:])]
    depth = sum(numbers[::2])
    if not keeps_well:
        return depth - 16 * holes - 2 * sum(steps)
    if len(rows) == 16:
        return 1000
    spoilt = heights[-1] > 0 or len(rows) < 20
    return depth - 24 * holes - 2 * sum(steps[:-1]) - 15 * spoilt


def choose(position, moves):
    field = [row.replace("@", ".") for row in position[:20]]
    return max(moves, key=lambda move: worth(field, move, "+" not in field[8]))
