#!/usr/bin/env python3
"""Takes the pictures of the manual: plays each game in an xterm, and photographs its window.

    make && xvfb-run -s "-screen 0 1920x1200x24" docs/pictures/shoot.py

Needs xterm, xvfb, xdotool, ImageMagick and the DejaVu fonts.
"""

import os
import shlex
import subprocess
import tempfile
import time
from contextlib import contextmanager

HERE = os.path.dirname(os.path.abspath(__file__))
PARLOR = os.environ.get("PARLOR", os.path.join(HERE, "..", "..", "parlor"))

# Each picture's window, game, typed lines and keys. Keys are named as for xdotool.
SHOTS = {
    "penguins": ("124x48", "penguins --seed 8 --size 10 --players ada,bot --level 3", ["auto 5"], "Tab space Tab"),
    "hexapawn": ("80x24", "hexapawn --seed 1 --players ada,bob", ["8 5"], "Tab space Down"),
    "mines": ("120x44", "mines --seed 5 --mines 14", ["auto 12"], "Tab m Tab m Tab"),
    "sirtet": ("110x42", "sirtet --seed 2", ["auto 12"], "Tab space Tab"),
    "tetris": ("96x48", "tetris --seed 1", ["auto 34"], "p w w w"),
    "frogger": ("96x48", "frogger --seed 1", ["auto 7"], "p"),
}

# The games that have been played before the picture of the home screen, each with its typed lines.
HISTORY = [
    ("hexapawn --seed 1 --size 4x4 --level 1", ["auto 20"]),
    ("daily sirtet", ["auto 200"]),
    ("tetris --seed 1", ["start drop drop"]),
    ("penguins --seed 1", ["auto 2"]),
]

DARK = ["-fg", "#d0d0d0", "-bg", "#181a1f"]


def run(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


def parlor(folder, arguments):
    return [PARLOR, *shlex.split(arguments), "--name", "ada", "--data", f"{folder}/data"]


def play(folder, game, lines):
    """Plays lines through a pipe."""
    run(*parlor(folder, game), input="\n".join([*lines, ""]))


@contextmanager
def xterm(size, command, colors=DARK):
    """Runs a command in an xterm that has the keyboard, and yields its window."""
    options = ["-geometry", f"{size}+0+0", "-fa", "DejaVu Sans Mono", "-fs", "11", "-b", "9", "-tn", "xterm-256color"]
    terminal = subprocess.Popen(["xterm", *options, *colors, "-e", *command], env={**os.environ, "LC_ALL": "C.UTF-8"})
    try:
        window = run("xdotool", "search", "--sync", "--onlyvisible", "--pid", str(terminal.pid)).split()[0]
        run("xdotool", "windowfocus", window)
        time.sleep(1.5)
        yield window
    finally:
        terminal.terminate()
        terminal.wait()


def photograph(window, keys, path):
    if keys:
        run("xdotool", "key", "--delay", "60", *keys.split())
    time.sleep(0.5)
    run("import", "-window", window, "-strip", f"PNG8:{path}")


def main():
    for name, (size, game, lines, keys) in SHOTS.items():
        with tempfile.TemporaryDirectory() as folder:
            play(folder, game, [*lines, f"save {folder}/game"])
            with xterm(size, parlor(folder, f"--load {folder}/game --screen")) as window:
                photograph(window, keys, f"{HERE}/{name}.png")
    with tempfile.TemporaryDirectory() as folder:
        for game, lines in HISTORY:
            play(folder, game, lines)
        with xterm("80x24", parlor(folder, "--screen")) as window:
            photograph(window, "", f"{HERE}/home.png")


if __name__ == "__main__":
    main()
