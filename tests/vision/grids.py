"""Other games' screens, trays of dice, and things that only look like a board, drawn with Pillow."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from workbench.grid import as_rules

FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")
BADGE_COLOURS = {"dl": (40, 150, 70), "tl": (30, 90, 200), "dw": (240, 150, 20), "tw": (210, 30, 50)}


@cache
def font(size, name="DejaVuSans.ttf"):
    return ImageFont.truetype(FONTS / name, size)


@dataclass(frozen=True)
class Look:
    ground: tuple = (250, 250, 250)
    face: tuple | None = None  # with no face, the letters lie on the ground
    ink: tuple = (20, 20, 20)
    font: str = "DejaVuSans.ttf"
    pitch: tuple = (80, 80)
    text: float = 0.5  # the font's size, in pitches
    radius: float = 0.1
    side: float = 0.9  # of a tile, in pitches
    lower: bool = False
    values: int = 0  # -1 or 1, for numbers in the left or right corner


def grid(
    tiles,
    look=Look(),
    badges=None,
    faces=None,
    numbers=None,
    heading="Score 120",
    line="Find as many as you can",
):
    """A screen with a heading, a board and a line of text. `tiles` is rows of tiles, with "." for a hole.

    Where the look has values, they are these rows of `numbers`, or else Ruzzle's.
    """
    (across, down), unit = look.pitch, min(look.pitch)
    size = across * (len(tiles[0]) + 1), down * len(tiles) + 4 * unit
    image = Image.new("RGB", size, look.ground)
    pen, writing = ImageDraw.Draw(image), look.face or look.ink
    pen.text((size[0] / 2, 0.7 * unit), heading, writing, font(0.4 * unit, look.font), "mm")
    pen.text((across / 2, size[1] - 1.3 * unit), line, writing, font(0.25 * unit, look.font))
    for r, row in enumerate(tiles):
        for c, tile in enumerate(row):
            x, y = across * (c + 1), down * (r + 0.5) + 2 * unit
            if tile == ".":
                continue
            if face := (faces or {}).get((r, c), look.face):
                wide, tall = look.side * across / 2, look.side * down / 2
                box = x - wide, y - tall, x + wide, y + tall
                pen.rounded_rectangle(box, look.radius * unit, face)
            letters = font(unit * min(look.text, 1.05 / len(tile or "x")), look.font)
            pen.text((x, y), tile.lower() if look.lower else tile, look.ink, letters, "mm")
            if look.values:
                corner = x + 0.33 * across * look.values, y - 0.32 * down
                pen.text(
                    corner,
                    str(numbers[r][c] if numbers else as_rules("ruzzle").value(tile)),
                    look.ink,
                    font(0.18 * unit, look.font),
                    "mm",
                )
    for (r, c), (bonus, label) in (badges or {}).items():
        centre = across * (c + 0.64), down * (r + 0.14) + 2 * unit
        pen.circle(centre, 0.17 * unit, BADGE_COLOURS.get(bonus, bonus))
        pen.text(centre, label, "white", font(0.15 * unit, "DejaVuSans-Bold.ttf"), "mm")
    return image


def tray(tiles, seed=0, barred="MWZ", face="DejaVuSans-Bold.ttf"):
    """Dice in a blue tray, each turned its own way and lying a little askew."""
    rng, pitch = Random(seed), 110
    image = Image.new("RGB", (pitch * (len(tiles) + 1),) * 2, (25, 60, 130))
    for r, row in enumerate(tiles):
        for c, tile in enumerate(row):
            die = Image.new("RGBA", (pitch, pitch))
            pen = ImageDraw.Draw(die)
            pen.rounded_rectangle((9, 9, 101, 101), 22, (228, 222, 205))
            pen.text((55, 53), tile.title(), (20, 40, 90), font(58 if len(tile) == 1 else 44, face), "mm")
            if tile in barred:
                pen.rectangle((36, 80, 74, 84), (20, 40, 90))
            die = die.rotate(90 * rng.randrange(4) + rng.uniform(-7, 7), Image.Resampling.BICUBIC)
            image.paste(die, [pitch * place + 55 + rng.randint(-5, 5) for place in (c, r)], die)
    return image


def tray_with_n_or_z():
    """The die at A1 is as wide as it is tall, so it could be either."""
    image = tray(["RAGE", "BKLF", "THYP", "DESU"])
    pen = ImageDraw.Draw(image)
    pen.rectangle((72, 72, 148, 148), (228, 222, 205))
    pen.line([(92, 92), (128, 92), (92, 128), (128, 128)], (20, 40, 90), 9, "curve")
    return image


def wordle(
    guesses=("CRANE", "SLOTH", "PLUMB", "WORDY"), colours=((58, 58, 60), (83, 141, 78), (181, 159, 59))
):
    rows = [*map(list, guesses), *[[""] * 5] * (6 - len(guesses))]
    faces = {(r, c): colours[(r * 2 + c * c) % len(colours)] for r in range(len(guesses)) for c in range(5)}
    return grid(rows, Look((18, 18, 19), (40, 40, 42), (255, 255, 255), "DejaVuSans-Bold.ttf"), faces=faces)


def crossword():
    rows = ["CAT..", "AREAS", "RENTS", ".ASH.", "..E.."]
    return grid(rows, Look((0, 0, 0), (255, 255, 255), radius=0))


def scrabble():
    rows = ["...Q.....", "..HUNTER.", "...I...A.", "..STONE.D", "...E...IO", ".......OG"]
    return grid(rows, Look((30, 110, 70), (235, 205, 150), pitch=(60, 60), values=1))


def word_bites():
    rows = ["A..TH...", ".......E", "..O.....", "S.N..RI.", "........", ".LE...D.", "......G.", "C...U..."]
    return grid(rows, Look((60, 90, 130), (235, 200, 145), pitch=(60, 60), text=0.65))


def keyboard():
    return grid(
        ["QWERTYUIOP", "ASDFGHJKL.", ".ZXCVBNM.."], Look((205, 208, 215), (255, 255, 255), pitch=(50, 70))
    )


def calendar():
    days = ["", "", *map(str, range(1, 32)), "", ""]
    return grid([list("SMTWTFS"), *(days[start : start + 7] for start in range(0, 35, 7))], Look(text=0.35))


def sudoku():
    rng = Random(0)
    rows = [[str(1 + (3 * r + r // 3 + c) % 9) * (rng.random() < 0.8) for c in range(9)] for r in range(9)]
    return grid(rows, Look((0, 0, 0), (255, 255, 255), pitch=(60, 60), radius=0, text=0.6))


def page(face="DejaVuSansMono.ttf"):
    text = "THE QUICK BROWN FOX JUMPS\nOVER A LAZY DOG AND I SEE\n"
    text += "what a plain page of text\nlooks like to the reader\n"
    image = Image.new("RGB", (620, 560), "white")
    ImageDraw.Draw(image).text((20, 20), text * 3, "black", font(36, face))
    return image


def results_screen(mine, theirs, scores=(12_400, 3_800), counts=(31, 12), panel=(62, 84, 56)):
    """Word Hunt's screen at the end of a round. With no words of the rival's, it is waiting for them."""
    image = Image.new("RGB", (640, 1100), (110, 155, 105))
    pen, bold = ImageDraw.Draw(image), "DejaVuSans-Bold.ttf"
    for left, words, score, count in zip((24, 346), (mine, theirs), scores, counts, strict=True):
        pen.rectangle((left, 300, left + 270, 374), "white")
        pen.text((left + 10, 310), f"WORDS: {count if words else '?'}", "black", font(18, bold))
        pen.text((left + 10, 334), f"SCORE: {score if words else '????'}", "black", font(27, bold))
        pen.rounded_rectangle((left, 382, left + 270, 920), 6, panel)
        for index, word in enumerate(words):
            width, top = font(19, bold).getlength(word) + 14, 394 + 33 * index
            start = left + 12 if words is mine else left + 258 - width
            pen.rounded_rectangle((start, top, start + width, top + 26), 3, (238, 200, 138))
            pen.text((start + 7, top + 13), word, "black", font(19, bold), "lm")
            pen.text((left + (215 if words is mine else 10), top + 13), "800", "white", font(19, bold), "lm")
    return image


def periodic_table(pitch=60, text=0.42):
    rows = """H . . . . . . . . . . . . . . . . He
    Li Be . . . . . . . . . . B C N O F Ne
    Na Mg . . . . . . . . . . Al Si P S Cl Ar
    K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr
    Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe
    Cs Ba La Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn
    Fr Ra Ac Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og"""
    look = Look(face=(200, 225, 245), pitch=(pitch, pitch), text=text, radius=0, values=-1)
    return grid([row.split() for row in rows.splitlines()], look)
