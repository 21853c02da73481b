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

import cv2
import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont
from torch import nn

from workbench.training.network import convolution
from workbench.vision.printed.glyphs import BATCH, JUNK, KINDS, NUMBER, SIZE, TEXT, Kind, as_glyph
from workbench.vision.questions import Pixels

FONT_PACKAGES = """fonts-b612 fonts-cabin fonts-cantarell fonts-clear-sans fonts-comfortaa fonts-comic-neue
fonts-crosextra-carlito fonts-dejavu-core fonts-dosis fonts-firacode fonts-freefont-ttf fonts-inter fonts-jura
fonts-karla fonts-lato fonts-league-spartan fonts-liberation2 fonts-open-sans fonts-oxygen fonts-paratype
fonts-play fonts-quicksand fonts-roboto-slab fonts-roboto-unhinted fonts-texgyre"""
SKIPPED_FONTS = r"(?i)italic|oblique|inclined|tamil|hairline|thin|math|chorus|PT..6F"
DICE_FONTS = r"heros-|FreeSans|LiberationSans|Roboto-[BM]|Inter-(Bold|Semi|Med)|adventor-bold"

SEED = 0
GLYPHS = 240_000
HELD_OUT = 4_000
EPOCHS = 3
BATCH_SIZE = 128
HEIGHT = 48  # of a capital, as drawn
BARRED = {"M": 0.45, "W": 0.45, "Z": 0.45, "N": 0.05}  # on dice, a bar or a dot shows the way up
OTHER_LETTERS = "ÇĄĘŁØÆŒÑÄÖÜÅÉÈÁÍÓÚŻĆçñäöüåéß"
SYMBOLS = "?!#*+=%&@<>$(){}~;,^/"


def share_of(kind: Kind) -> float:
    """How often each kind is drawn, against a turned capital."""
    if kind.text in (NUMBER, TEXT, JUNK):
        return {NUMBER: 12, TEXT: 14, JUNK: 40}[kind.text]
    return 0.3 if kind.mirrored else 1 if kind.turns else 1.4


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


def character(rng: Random, kind: Kind, fonts: list[Path], dice_fonts: list[Path]) -> Pixels:
    text, font = kind.text, rng.choice(dice_fonts if rng.random() < (0.5 if kind.turns else 0.15) else fonts)
    if text == NUMBER:
        text = str(rng.randrange(10) if rng.random() < 0.7 else rng.randint(10, 31))
    elif text == TEXT:
        letters = rng.choice([ascii_uppercase, ascii_lowercase])
        several = "".join(rng.choices(letters, k=rng.randint(2, 4)))
        text = rng.choice([rng.choice(OTHER_LETTERS), several, several.title(), f"{several[0]}/{several[1]}"])
    elif text == "QU":
        text = rng.choice(["QU", "Qu", "Qu"])
    while not np.any(drawn(text, font)) or np.array_equal(drawn(text, font), drawn("\uffff", font)):
        font = rng.choice(fonts)
    ink = drawn(text, font).copy()
    left, top, width, height = cv2.boundingRect(ink)
    if rng.random() < BARRED.get(text, 0):
        y, thickness = top + height + rng.randint(3, 8), rng.randint(2, 8)
        inset = round(rng.uniform(-0.05, 0.25) * width)
        if rng.random() < 0.85:
            cv2.rectangle(ink, (left + inset, y), (left + width - inset, y + thickness), 255, -1)
        else:
            cv2.circle(ink, (left + rng.choice([width // 2, width + 6]), y + 2), 4, 255, -1)
    elif text in "ij" and rng.random() < 0.3:
        ink[: top + HEIGHT // 5] = 0  # one shape is found at a time, so the dot may be missing
    return np.rot90(ink[:, ::-1] if kind.mirrored else ink, kind.turns)


def junk(rng: Random, fonts: list[Path]) -> Pixels:
    """What else a threshold finds: tiles, their outlines and gaps, the holes in letters, icons and grain."""
    image = Image.new("L", (90, 90))
    pen, letter = ImageDraw.Draw(image), drawn(rng.choice(ascii_uppercase), rng.choice(fonts))
    inset = rng.choice([0, 0, 0, rng.randint(0, 20)])
    box, radius = (8 + inset, 8, 82 - inset, 82), rng.choice([0, 5, 10, 18, 37])
    match rng.choice(["solid", "tile", "tile", "outline", "lines", "symbol", "grain", "grain", "polygon"]):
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
        case "grain":
            count = rng.randint(4, 14)
            coarse = np.random.default_rng(rng.getrandbits(32)).random((count, count), np.float32)
            patches = cv2.resize(coarse, (90, 90), interpolation=cv2.INTER_CUBIC) > rng.uniform(0.45, 0.65)
            _, labels, stats, _ = cv2.connectedComponentsWithStats(patches.astype(np.uint8))
            return 255 * (labels == 1 + np.append(stats[1:, 4], 0).argmax()).astype(np.uint8)
    return np.rot90(np.asarray(image), rng.randrange(4))


def distorted(rng: Random, ink: Pixels, grain: np.ndarray) -> Pixels:
    """As a threshold finds it in a picture: askew, small, blurred, worn, and bolder or thinner."""
    scale = np.exp(rng.uniform(np.log(0.24), 0))
    side = round(len(ink) * scale)
    lean = np.eye(2) + np.array([[rng.gauss(0, 0.06), rng.gauss(0, 0.04)], [0, rng.gauss(0, 0.03)]])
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
    return as_glyph(mask)


def glyphs_and_kinds(folder: Path) -> tuple[torch.Tensor, torch.Tensor]:
    rng = Random(SEED)
    files = {path.name: path for path in sorted(folder.rglob("*.[ot]tf")) if path.exists()}
    fonts = [path for name, path in files.items() if not re.search(SKIPPED_FONTS, name)]
    dice_fonts = [path for path in fonts if re.search(DICE_FONTS, path.name)]
    grain = cv2.GaussianBlur(np.random.default_rng(SEED).standard_normal((400, 400), np.float32), (0, 0), 1)
    kinds = rng.choices(range(len(KINDS)), list(map(share_of, KINDS)), k=GLYPHS + HELD_OUT)

    def glyph(kind: Kind) -> Pixels:
        ink = junk(rng, fonts) if kind.text == JUNK else character(rng, kind, fonts, dice_fonts)
        return distorted(rng, ink, 3.5 * grain)

    return torch.from_numpy(np.array([glyph(KINDS[kind]) for kind in kinds])[:, None]), torch.tensor(kinds)


def main(folder: Path) -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    glyphs, kinds = glyphs_and_kinds(folder)
    network = nn.Sequential(
        *convolution(1, 16, size=5, stride=2),
        *convolution(16, 48, stride=2),
        *convolution(48, 48),
        *convolution(48, 80, stride=2),
        nn.Flatten(),
        nn.Linear(80 * (SIZE // 8) ** 2, 256),
        nn.ReLU(),
        nn.Linear(256, len(KINDS)),
    ).to(memory_format=torch.channels_last)
    # With the shares added here, the network's own outputs are free of them.
    shares = torch.tensor(list(map(share_of, KINDS))).log()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * GLYPHS // BATCH_SIZE)

    for epoch in range(1, EPOCHS + 1):
        network.train()
        for batch in (HELD_OUT + torch.randperm(GLYPHS)).view(-1, BATCH_SIZE):
            optimiser.zero_grad()
            nn.functional.cross_entropy(network(glyphs[batch] / 255) + shares, kinds[batch]).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            loss = nn.functional.cross_entropy(
                network.eval()(glyphs[:HELD_OUT] / 255) + shares, kinds[:HELD_OUT]
            )
        print(f"epoch {epoch}: loss {loss:.3f}", flush=True)

    example = (torch.zeros(BATCH, 1, SIZE, SIZE),)
    path = Path(__file__).with_name("glyphs.onnx")
    torch.onnx.export(
        network.to(memory_format=torch.contiguous_format), example, path, opset_version=13, dynamo=False
    )


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share"))
