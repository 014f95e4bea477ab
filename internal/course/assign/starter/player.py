"""A player for parlor. Make it better by changing choose."""

import sys


def choose(position, moves):
    """Return one of the moves. Both are lists of lines; README.md says what they hold."""
    # To see something while you work, print it to stderr, as here:
    # print("\n".join(position), file=sys.stderr)
    return moves[0]


def read_list():
    """Read a heading such as "moves 3" and its lines. Return None at the end of the game."""
    heading = sys.stdin.readline().split()
    if not heading:
        return None
    # Only the newline is cut off, as spaces may be empty cells.
    return [sys.stdin.readline().rstrip("\n") for _ in range(int(heading[1]))]


def main():
    sys.stdin.readline()  # game NAME seat K of N
    while True:
        position = read_list()
        moves = read_list()
        if moves is None:
            return
        # Without the flush, the answer would wait in a buffer and parlor would never see it.
        print(choose(position, moves), flush=True)


if __name__ == "__main__":
    main()
