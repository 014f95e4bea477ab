def bits_of(rows):
    # A row takes 9 bits, so that a spare one parts it from the next.
    return sum(1 << 9 * r + c for r, line in enumerate(rows) for c, shown in enumerate(line) if shown == "+")


def choose(position, moves):
    rows = [line[1:-1] for line in position if line.startswith("|")]
    height, width = len(rows), len(rows[0])
    whole = bits_of(["+" * width] * height)
    lines = [bits_of(["+" * width]) << 9 * r for r in range(height)]
    lines += [bits_of(["+"] * height) << c for c in range(width)]
    places = []
    for drawing in "\n".join(position).split("Piece ")[1:]:
        piece, *shape = drawing.rstrip("\n").split("\n")
        blocks = bits_of(shape)
        for r in range(height - len(shape) + 1):
            for c in range(width - max(map(len, shape)) + 1):
                places.append((piece, blocks << 9 * r + c, f"{piece} {r} {c}"))

    def after(placed):
        board = placed
        for line in lines:
            if placed & line == line:
                board &= ~line
        empty = whole & ~board
        pairs = bin(empty & empty >> 1).count("1") + bin(empty & empty >> 9).count("1")
        return 3 * bin(empty).count("1") - 2 * pairs, board

    plans = [(0, bits_of(rows), "", "")]
    while True:
        longer = [(*after(board | blocks), used + piece, first or move)
                  for _, board, used, first in plans
                  for piece, blocks, move in places
                  if piece not in used and not board & blocks]
        if not longer:
            return plans[0][3]
        plans = sorted(longer)[:10]
