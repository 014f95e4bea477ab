import functools


def boards_after(board, width):
    """The side to move is W, and goes up. Each board is turned round for the other side."""
    for start, pawn in enumerate(board):
        if pawn == "W":
            for side in (-1, 1, 0):
                to = start - width + side
                if 0 <= start % width + side < width and board[to] == ("B" if side else "."):
                    yield moved(board, start, to)


SWAP = str.maketrans("WB", "BW")


def moved(board, start, to):
    return (board[:to] + "W" + board[to + 1:start] + "." + board[start + 1:])[::-1].translate(SWAP)


@functools.lru_cache(maxsize=None)
def wins(board, width):
    return "B" not in board[-width:] and any(not wins(after, width) for after in boards_after(board, width))


@functools.lru_cache(maxsize=None)
def search(board, width, depth):
    afters = [] if "B" in board[-width:] else list(boards_after(board, width))
    if not afters:
        return -100 - depth
    if depth == 0:
        return board.count("W") - board.count("B")
    return max(-search(after, width, depth - 1) for after in afters)


def choose(position, moves):
    board, width = "".join(position[:-1]), len(position[0])
    afters = {}
    for move in moves:
        start, to = map(int, move.split())
        if position[-1][0] == "W":
            afters[move] = moved(board, start - 1, to - 1)
        else:
            afters[move] = moved(board[::-1].translate(SWAP), len(board) - start, len(board) - to)
        if not wins(afters[move], width):
            return move
    return min(moves, key=lambda move: search(afters[move], width, 3))
