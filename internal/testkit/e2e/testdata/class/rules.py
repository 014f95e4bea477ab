def refusal(cells, width, side, start, end):
    """Returns the code that refuses a move, or None. Cells count from 0."""
    if not (0 <= start < len(cells) and 0 <= end < len(cells)):
        return "out-of-bounds"
    if cells[start] != side:
        return "not-your-pawn"
    across = abs(start % width - end % width)
    if end // width - start // width != (-1 if side == "W" else 1) or across > 1:
        return "bad-step"
    if across == 0 and cells[end] != ".":
        return "occupied" if cells[end] == side else "straight-capture"
    if across == 1 and cells[end] in (".", side):
        return "diagonal-no-capture"
    return None
