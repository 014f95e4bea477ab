#!/usr/bin/env python3
"""Takes the pictures of the manual: plays each game in tmux, and paints what the pane holds.

    make && docs/pictures/shoot.py

Needs tmux, Pillow and the DejaVu fonts.
"""

import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

HERE = os.path.dirname(os.path.abspath(__file__))
PARLOR = os.environ.get("PARLOR", os.path.join(HERE, "..", "..", "parlor"))

# Each picture's window, game, typed lines and keys. Keys are named as for tmux send-keys.
SHOTS = {
    "penguins": ((124, 48), "penguins --seed 8 --size 10 --players ada,bot --level 3", ["auto 5"], ["Tab Space Tab"]),
    "hexapawn": ((80, 24), "hexapawn --seed 1 --players ada,bob", ["8 5"], ["Tab Space Down"]),
    "mines": ((120, 44), "mines --seed 5 --mines 14", ["auto 12"], ["Tab m Tab m Tab"]),
    "sirtet": ((110, 42), "sirtet --seed 2", ["auto 12"], ["Tab Space Tab"]),
    "tetris": ((96, 48), "tetris --seed 1", ["auto 34"], ["p w w w"]),
    "frogger": ((96, 48), "frogger --seed 1", ["auto 7"], ["p"]),
}

CHAR_WIDTH, CHAR_HEIGHT, FONT_SIZE, MARGIN = 9, 18, 15, 9
DARK = ((208, 208, 208), (24, 26, 31))
LIGHT = ((30, 30, 30), (255, 255, 255))
BASIC_COLORS = [
    (0, 0, 0), (205, 0, 0), (0, 205, 0), (205, 205, 0), (0, 0, 238), (205, 0, 205), (0, 205, 205), (229, 229, 229),
    (127, 127, 127), (255, 0, 0), (0, 255, 0), (255, 255, 0), (92, 92, 255), (255, 0, 255), (0, 255, 255),
    (255, 255, 255),
]


def capture(size, game, lines, keys, environment="TERM=xterm-256color LANG=C.UTF-8"):
    """Plays lines in a pipe, and then keys in full screen. Returns the pane's text and escapes."""
    with tempfile.TemporaryDirectory() as folder:
        def tmux(*args):
            command = ["tmux", "-u", "-f", os.devnull, "-S", os.path.join(folder, "tmux"), *args]
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout

        def settle():
            """Returns the pane once it holds still, which a real-time game does between two ticks."""
            shown = ""
            time.sleep(0.5)
            while True:
                time.sleep(0.1)
                before, shown = shown, tmux("capture-pane", "-e", "-N", "-p")
                if shown.strip() and shown == before:
                    return shown

        parlor = f"{PARLOR} --name ada --data {folder}/data"
        script = "\n".join([*lines, f"save {folder}/game", ""])
        subprocess.run(f"{parlor} {game}", shell=True, input=script, check=True, capture_output=True, text=True)
        play = f"env {environment} {parlor} --load {folder}/game --screen"
        tmux("new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), play)
        try:
            shown = settle()
            for group in keys:
                tmux("send-keys", *group.split())
                shown = settle()
            return shown
        finally:
            tmux("kill-server")


def color(number):
    """Returns xterm's colour for a number."""
    if number < 16:
        return BASIC_COLORS[number]
    if number >= 232:
        return (8 + 10 * (number - 232),) * 3
    levels = (0, 95, 135, 175, 215, 255)
    number -= 16
    return levels[number // 36], levels[number // 6 % 6], levels[number % 6]


@dataclass(frozen=True)
class Style:
    ink: tuple = None
    ground: tuple = None
    bold: bool = False
    faint: bool = False
    reverse: bool = False

    def after(self, escape):
        """Returns the style after the numbers of an escape, such as 1;38;5;208."""
        style = self
        numbers = [int(number or 0) for number in escape.split(";")]
        while numbers:
            number = numbers.pop(0)
            layer = "ink" if number // 10 in (3, 9) else "ground"
            if number == 0:
                style = Style()
            elif number in (1, 2, 7):
                style = replace(style, **{{1: "bold", 2: "faint", 7: "reverse"}[number]: True})
            elif number in (38, 48):
                style = replace(style, **{layer: color(numbers[1])})
                del numbers[:2]
            elif number in (39, 49):
                style = replace(style, **{layer: None})
            elif number >= 30:
                style = replace(style, **{layer: color(number % 10 + (8 if number >= 90 else 0))})
        return style

    def colors(self, theme):
        ink, ground = self.ink or theme[0], self.ground or theme[1]
        if self.faint:
            ink = tuple((3 * i + 2 * g) // 5 for i, g in zip(ink, ground))
        return (ground, ink) if self.reverse else (ink, ground)


def paint(shown, size, theme=DARK):
    """Returns a captured pane as an image."""
    fonts = [ImageFont.truetype(name, FONT_SIZE) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    image = Image.new("RGB", (size[0] * CHAR_WIDTH + 2 * MARGIN, size[1] * CHAR_HEIGHT + 2 * MARGIN), theme[1])
    pen = ImageDraw.Draw(image)
    style = Style()
    for row, line in enumerate(shown.splitlines()):
        x, y = MARGIN, MARGIN + row * CHAR_HEIGHT
        for escape, char in re.findall(r"\x1b\[([0-9;]*)m|(.)", line):
            if not char:
                style = style.after(escape)
                continue
            ink, ground = style.colors(theme)
            right, bottom = x + CHAR_WIDTH - 1, y + CHAR_HEIGHT - 1
            pen.rectangle((x, y, right, bottom), ground)
            if "▁" <= char <= "█":  # a terminal draws these to the edges, whatever the font
                eighths = ord(char) - ord("▁") + 1
                pen.rectangle((x, bottom + 1 - CHAR_HEIGHT * eighths // 8, right, bottom), ink)
            elif char != " ":
                pen.text((x, y), char, ink, fonts[style.bold and not "─" <= char <= "╿"])
            x += CHAR_WIDTH
    return image


if __name__ == "__main__":
    for name, (size, game, lines, keys) in SHOTS.items():
        picture = paint(capture(size, game, lines, keys), size)
        picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(os.path.join(HERE, name + ".png"), optimize=True)
