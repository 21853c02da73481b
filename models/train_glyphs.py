"""Train the glyph network, on shapes drawn from fonts alone. Needs the `train` extra.

Needs the Debian packages in `FONT_PACKAGES`, installed or unpacked into a folder.

Run: uv run --extra train python models/train_glyphs.py [FONT_FOLDER]
"""

import re
import sys
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

import cv2
import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont
from torch import nn

from workbench.training.network import convolution
from workbench.training.rendered import UNKNOWN
from workbench.training.rendered.distortions import pointer_outline
from workbench.vision.printed.glyphs import (
    ACCENTED,
    ADDITIONS,
    BATCH,
    CAPITALS,
    JUNK,
    KINDS,
    NUMBER,
    POINTER,
    SIZE,
    TEXT,
    Kind,
    as_glyph,
)
from workbench.vision.questions import Pixels

FONT_PACKAGES = """fonts-b612 fonts-cabin fonts-cantarell fonts-clear-sans fonts-comfortaa fonts-comic-neue
fonts-crosextra-carlito fonts-dejavu-core fonts-dosis fonts-firacode fonts-freefont-ttf fonts-inter fonts-jura
fonts-karla fonts-lato fonts-league-spartan fonts-liberation2 fonts-open-sans fonts-oxygen fonts-paratype
fonts-play fonts-quicksand fonts-roboto-slab fonts-roboto-unhinted fonts-texgyre
fonts-breip fonts-dkg-handwriting fonts-humor-sans"""
SKIPPED_FONTS = r"(?i)italic|oblique|inclined|tamil|hairline|thin|math|chorus|PT..6F"
HANDWRITING = r"[Bb]reip|dkg|Humor"  # for capitals alone, since one has no small letters
DICE_FONTS = r"heros-|FreeSans|LiberationSans|Roboto-[BM]|Inter-(Bold|Semi|Med)|adventor-bold"

SEED = 0
GLYPHS = 480_000
HELD_OUT = 4_000
EPOCHS = 3
BATCH_SIZE = 128
HEIGHT = 48  # of a capital, as drawn
BARRED = {"M": 0.45, "W": 0.45, "Z": 0.45, "N": 0.05}  # on dice, a bar or a dot shows the way up
OTHER_LETTERS = "ŁØÆŒłøæœß"
ALTERED_BY_POINTERS = ("C", "F", "O", "P")  # into O, P, Q and R
SYMBOLS = "?!#*+=%&@<>$(){}~;,^/"


class Fonts(NamedTuple):
    printed: list[Path]
    dice: list[Path]
    handwritten: list[Path]


def share_of(kind: Kind) -> float:
    """How often each kind is drawn, against a turned capital."""
    if kind.text in (NUMBER, TEXT, JUNK):
        return {NUMBER: 12, TEXT: 14, JUNK: 40}[kind.text]
    share = 0.2 if kind.mirrored else 0.8 if kind.turns else 1.6
    return 2 * share if kind.text in (*"ACEINOQUZ", *"aeilo") else share  # these have accents or near twins


@cache
def font_at(path: Path) -> ImageFont.FreeTypeFont:
    top = ImageFont.truetype(path, 100).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(path, 100 * HEIGHT / -top)


@cache
def drawn(text: str, path: Path) -> Pixels:
    """Text on a square, with room round it to turn in."""
    side = round(max(font_at(path).getlength(text), HEIGHT) + 0.9 * HEIGHT)
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side / 2, (side + HEIGHT) / 2), text, 255, font_at(path), anchor="ms")
    return np.asarray(image)


def addition_to(rng: Random, kind: Kind) -> str:
    """One of `ADDITIONS`."""
    forms = (normalize("NFD", letter) for letter in ACCENTED)
    accents = [accent for letter, accent in forms if letter == kind.text.upper()]
    if accents and rng.random() < min(0.45, 0.13 * len(accents)):
        return rng.choice(accents)
    is_upright = kind == Kind(kind.text) and len(kind.text) == 1
    return (
        POINTER if is_upright and rng.random() < (0.3 if kind.text in ALTERED_BY_POINTERS else 0.06) else ""
    )


def character(rng: Random, kind: Kind, addition: str, fonts: Fonts) -> Pixels:
    text, font = kind.text, rng.choice(fonts.printed)
    if rng.random() < (0.5 if kind.turns else 0.15):
        font = rng.choice(fonts.dice)
    elif kind == Kind(text) and text in CAPITALS[:26] and not addition and rng.random() < 0.12:
        font = rng.choice(fonts.handwritten)
    if text == NUMBER:
        text = str(rng.randrange(10) if rng.random() < 0.7 else rng.randint(10, 31))
    elif text == TEXT:
        letters = rng.choice([ascii_uppercase, ascii_lowercase])
        several = "".join(rng.choices(letters, k=rng.randint(2, 4)))
        text = rng.choice([rng.choice(OTHER_LETTERS), several, several.title(), f"{several[0]}/{several[1]}"])
    elif text == "QU":
        text = rng.choice(["QU", "Qu", "Qu"])
    elif addition != POINTER:
        text = normalize("NFC", text + addition)
    while not np.any(drawn(text, font)) or np.array_equal(drawn(text, font), drawn("\uffff", font)):
        font = rng.choice(fonts.printed)
    ink = drawn(text, font).copy()
    if addition == POINTER:
        ink = with_pointer(rng, ink)
    elif rng.random() < BARRED.get(text, 0.01 * (text in CAPITALS)):
        draw_bar(rng, ink)
    elif text == "j" and rng.random() < 0.3:
        ink[: cv2.boundingRect(ink)[1] + HEIGHT // 5] = 0  # one shape is found at a time, so not its dot
    elif kind == Kind(text) and text in CAPITALS[:26] and rng.random() < 0.08:
        ink = in_blocks(rng, ink)
    if rng.random() < (0.8 if font in fonts.handwritten else 0.05):
        ink = wobbly(rng, ink)
    return np.rot90(ink[:, ::-1] if kind.mirrored else ink, kind.turns)


def draw_bar(rng: Random, ink: Pixels) -> None:
    left, top, width, height = cv2.boundingRect(ink)
    y, thickness = top + height + rng.randint(3, 8), rng.randint(2, 8)
    inset = round(rng.uniform(-0.05, 0.25) * width)
    if rng.random() < 0.85:
        cv2.rectangle(ink, (left + inset, y), (left + width - inset, y + thickness), 255, -1)
    else:
        cv2.circle(ink, (left + rng.choice([width // 2, width + 6]), y + 2), 4, 255, -1)


def with_pointer(rng: Random, ink: Pixels) -> Pixels:
    """A pointer on the letter, with its inside, its outline or both in the ink's colour."""
    ink = np.pad(ink, HEIGHT // 8)
    left, top, width, height = cv2.boundingRect(ink)
    while True:
        least, image = rng.choice([0, 0.5, 0.7]), Image.fromarray(ink).copy()
        middle = left + width * rng.uniform(least, 1.05), top + height * rng.uniform(0.6 * least, 1.05)
        outline = pointer_outline(rng, middle, HEIGHT * rng.uniform(0.38, rng.choice([0.6, 1])))
        fill, edge = rng.choice([(255, 255), (255, 255), (255, 0), (0, 255)])
        ImageDraw.Draw(image).polygon(outline, fill, edge, 2)
        if (cv2.absdiff(np.asarray(image), ink) > 128).sum() > 50:  # or it is lost in a stroke
            return np.asarray(image)


def in_blocks(rng: Random, ink: Pixels) -> Pixels:
    """The letter as a font of a few large pixels would have it."""
    left, top, width, height = cv2.boundingRect(ink)
    letter, rows = ink[top : top + height, left : left + width], rng.randint(5, 9)
    columns = max(4 if width > height / 2 else 1, round(rows * width / height))
    blocks = cv2.resize(letter, (columns, rows), interpolation=cv2.INTER_AREA)
    blocks = cv2.compare(blocks, rng.uniform(0.4, 0.6) * blocks.max(), cv2.CMP_GT)
    letter[:] = cv2.resize(blocks, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    return ink


def wobbly(rng: Random, ink: Pixels) -> Pixels:
    """As by hand: no two are alike."""
    shifts = np.random.default_rng(rng.getrandbits(32)).normal(0, 0.07 * HEIGHT, (4, 4, 2)).astype(np.float32)
    places = np.indices(ink.shape, np.float32)[::-1].transpose(1, 2, 0)
    places = places + cv2.resize(shifts, ink.shape, interpolation=cv2.INTER_CUBIC)
    return cv2.remap(ink, np.ascontiguousarray(places), None, cv2.INTER_LINEAR)


def junk(rng: Random, fonts: list[Path]) -> Pixels:
    """What else a threshold finds: tiles, their outlines and gaps, the holes in letters, icons and grain."""
    image = Image.new("L", (90, 90))
    pen, letter = ImageDraw.Draw(image), drawn(rng.choice(ascii_uppercase), rng.choice(fonts))
    inset = rng.choice([0, 0, 0, rng.randint(0, 20)])
    box, radius = (8 + inset, 8, 82 - inset, 82), rng.choice([0, 5, 10, 18, 37])
    sorts = ["solid", "tile", "tile", "outline", "lines", "symbol", "grain", "grain", "polygon", "doodle"]
    match rng.choice(sorts):
        case "solid":
            pen.rounded_rectangle(box, radius, 255)
        case "tile":
            pen.rounded_rectangle((8, 8, 82, 82), radius, 255)
            side = rng.randint(35, 100)
            corner = [(90 - side) // 2 + rng.randint(-5, 5) for _ in range(2)]
            image.paste(0, tuple(corner), Image.fromarray(letter).resize((side, side)))
        case "outline":
            pen.rounded_rectangle(box, radius, None, 255, rng.randint(1, 3 if radius > 15 else 9))
            if rng.random() < 0.5:
                pen.rectangle((0, 0, rng.randint(20, 60), 90), 0)
        case "lines":
            for _ in range(rng.randint(2, 4)):
                at = rng.choice([10, 45, 80, rng.randint(10, 80)])
                pen.line(rng.choice([(8, at, 82, at), (at, 8, at, 82)]), 255, rng.randint(1, 3))
        case "symbol":
            return drawn(rng.choice(SYMBOLS), rng.choice(fonts))
        case "polygon":
            pen.polygon([(rng.randint(8, 82), rng.randint(8, 82)) for _ in range(rng.randint(3, 8))], 255)
        case "doodle":
            for _ in range(rng.randint(4, 9)):
                (x, y), start = (rng.randint(10, 50) for _ in range(2)), rng.randrange(360)
                oval = x, y, x + rng.randint(8, 35), y + rng.randint(8, 35)
                pen.arc(oval, start, start + rng.randint(90, 360), 255, rng.choice([1, 2, 3, 4, 12]))
        case "grain":
            count = rng.randint(4, 14)
            coarse = np.random.default_rng(rng.getrandbits(32)).random((count, count), np.float32)
            patches = cv2.resize(coarse, (90, 90), interpolation=cv2.INTER_CUBIC) > rng.uniform(0.45, 0.65)
            _, labels, stats, _ = cv2.connectedComponentsWithStats(patches.astype(np.uint8))
            return 255 * (labels == 1 + np.append(stats[1:, 4], 0).argmax()).astype(np.uint8)
    return np.rot90(np.asarray(image), rng.randrange(4))


def distorted(rng: Random, ink: Pixels, grain: np.ndarray) -> Pixels:
    """As a threshold finds it in a picture: askew, small, blurred, worn, and bolder or thinner."""
    scale = np.exp(rng.uniform(np.log(0.19), 0))
    side = round(len(ink) * scale)
    lean = np.eye(2) + np.array([[rng.gauss(0, 0.07), rng.gauss(0, 0.04)], [0, rng.gauss(0, 0.06)]])
    linear = cv2.getRotationMatrix2D((0, 0), rng.gauss(0, rng.choice([1, 4, 10])), 1)[:, :2] @ lean
    shift = (np.eye(2) - linear) @ np.full(2, len(ink) / 2)
    ink = cv2.warpAffine(np.ascontiguousarray(ink), np.column_stack([linear, shift]), ink.shape)
    soft = cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
    soft = cv2.GaussianBlur(soft, (0, 0), rng.uniform(0.3, 0.5 + scale))
    if rng.random() < 0.6:
        soft = cv2.resize(soft, (min(len(ink), len(grain)),) * 2, interpolation=cv2.INTER_CUBIC)
    soft /= soft.max() + 1e-3
    x, y = (rng.randint(0, len(grain) - len(soft)) for _ in range(2))
    soft *= 1 + rng.choice([0, 0.05, 0.1, 0.25]) * grain[y : y + len(soft), x : x + len(soft)]
    mask = cv2.compare(soft, rng.uniform(0.25, 0.62), cv2.CMP_GT)
    if rng.random() < 0.06:  # a scratch, or the line of a swipe
        ends = [[round(len(mask) * rng.uniform(0.25, 0.75)) for _ in range(2)] for _ in range(2)]
        cv2.line(mask, *ends, rng.choice([0, 0, 255]), max(1, len(mask) // 45))
    if rng.random() < 0.04:  # a speck that is no accent
        left, top, width, height = cv2.boundingRect(mask)
        x, y = rng.choice([-0.2, rng.random(), 1.2]), rng.choice([rng.random(), 1.2])
        cv2.circle(mask, (round(left + x * width), round(top + y * height)), len(mask) // 40, 255, -1)
    return as_glyph(mask)


def glyphs_and_answers(folder: Path, count: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Glyphs, and the indexes of each one's kind and addition."""
    rng = Random(SEED)
    files = {path.name: path for path in sorted(folder.rglob("*.[ot]tf")) if path.exists()}
    printed = [path for name, path in files.items() if not re.search(f"{SKIPPED_FONTS}|{HANDWRITING}", name)]
    fonts = Fonts(
        printed,
        [path for path in printed if re.search(DICE_FONTS, path.name)],
        [path for name, path in files.items() if re.search(HANDWRITING, name)],
    )
    grain = cv2.GaussianBlur(np.random.default_rng(SEED).standard_normal((400, 400), np.float32), (0, 0), 1)
    grain *= 3.5
    glyphs, answers = [], []
    for index in rng.choices(range(len(KINDS)), list(map(share_of, KINDS)), k=count):
        kind = KINDS[index]
        addition = addition_to(rng, kind)
        ink = junk(rng, printed) if kind.text == JUNK else character(rng, kind, addition, fonts)
        glyphs.append(distorted(rng, ink, grain))
        answers.append((index, UNKNOWN if kind.text == JUNK else ADDITIONS.index(addition)))
    return torch.from_numpy(np.array(glyphs)[:, None]), torch.tensor(answers)


def main(folder: Path) -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    glyphs, answers = glyphs_and_answers(folder, HELD_OUT + GLYPHS)
    network = nn.Sequential(
        *convolution(1, 16, size=5, stride=2),
        *convolution(16, 48, stride=2),
        *convolution(48, 48),
        *convolution(48, 80, stride=2),
        nn.Flatten(),
        nn.Linear(80 * (SIZE // 8) ** 2, 256),
        nn.ReLU(),
        nn.Linear(256, len(KINDS) + len(ADDITIONS)),
    ).to(memory_format=torch.channels_last)
    # With the shares added here, the network's own outputs are free of them.
    shares = torch.tensor(list(map(share_of, KINDS))).log()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * GLYPHS // BATCH_SIZE)

    def losses(batch: torch.Tensor) -> torch.Tensor:
        kinds, additions = network(glyphs[batch] / 255).split([len(KINDS), len(ADDITIONS)], dim=1)
        pairs = zip((kinds + shares, additions), answers[batch].T, strict=True)
        return torch.stack([nn.functional.cross_entropy(logits, right) for logits, right in pairs])

    for epoch in range(1, EPOCHS + 1):
        network.train()
        for batch in (HELD_OUT + torch.randperm(GLYPHS)).view(-1, BATCH_SIZE):
            optimiser.zero_grad()
            losses(batch).sum().backward()
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            of_kinds, of_additions = losses(torch.arange(HELD_OUT))
        print(f"epoch {epoch}: loss {of_kinds:.3f} for kinds, {of_additions:.3f} for additions", flush=True)

    example = (torch.zeros(BATCH, 1, SIZE, SIZE),)  # OpenCV runs fewer too, since no layer fixes a shape
    path = Path(__file__).with_name("glyphs.onnx")
    torch.onnx.export(
        network.to(memory_format=torch.contiguous_format), example, path, opset_version=13, dynamo=False
    )


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share"))
