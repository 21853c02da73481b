"""Tiles that the project draws itself, with their answers: small boards, cut as loosely as real ones are."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, islice, product
from random import Random
from string import ascii_uppercase
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.grid.marks import marks_of
from workbench.training.rendered.canvas import Canvas, Point
from workbench.training.rendered.distortions import distorted, draw_covers, draw_windows, random_path
from workbench.training.rendered.looks import Look, SpellCastLook, TileSpec, WordHuntLook
from workbench.vision.questions import (
    NO_LETTER,
    QUESTIONS,
    TILE_PITCH,
    TILE_SIZE,
    Pixels,
    Questions,
    slot_answer,
)

UNKNOWN = -100
"""An answer that isn't known, and so isn't taught. It is what torch's cross-entropy ignores."""

_SHAPE = (3, 4)
_MARGIN = 1.3
_PITCH = 88
_LETTERS = ascii_uppercase + "Q"  # a true tail must be as familiar as a pointer's
# A pointer on the right or the foot of one of these can make another letter, such as O of C or Q of O.
_ALTERED_BY_POINTERS = "CCCOOOFFPPGDLUE"


def answer_row(answers: Mapping[str, object], questions: Questions = QUESTIONS) -> list[int]:
    """Answers, such as `{"letter": "E", "gem": True}`, as one index for each of the questions."""
    return [
        choices.index(answers[name]) if name in answers and answers[name] in choices else UNKNOWN
        for name, choices in questions.items()
    ]


def rendered_tiles(
    total: int, seed: int = 0, progress: Progress | None = None
) -> tuple[Pixels, NDArray[np.int64]]:
    """Tiles, and an `answer_row` for each."""
    tiles = np.empty((total, TILE_SIZE, TILE_SIZE, 3), np.uint8)
    rows = np.empty((total, len(QUESTIONS)), np.int64)
    stream = (cut for board in count() for cut in _board_tiles(Random(f"{seed} {board}")))
    for index, (tile, answers) in enumerate(islice(stream, total)):
        tiles[index], rows[index] = tile, answer_row(answers)
        if progress and index % 200 == 0:
            progress(index, total)
    return tiles, rows


def _board_tiles(rng: Random) -> Iterator[tuple[Pixels, dict[str, object]]]:
    look = rng.choices([WordHuntLook, SpellCastLook, Look], [42, 46, 12])[0](rng)
    path = random_path(rng, _SHAPE) if rng.random() < (0.25 if look.game == "wordhunt" else 0.06) else []
    places = product(range(_SHAPE[1]), range(_SHAPE[0]))
    tiles = {place: _random_tile(rng, look, place in path) for place in places if rng.random() > 0.03}
    pointed_at = [place for place in tiles if rng.random() < 0.3] if rng.random() < 0.3 else []
    for place in pointed_at:
        if rng.random() < 0.6:
            tiles[place] = replace(tiles[place], face=rng.choice(_ALTERED_BY_POINTERS))
    canvas = _drawn(rng, look, tiles)
    hidden = draw_covers(rng, canvas, path, [_on_letter(rng, place, look.height) for place in pointed_at])

    scale = math.exp(rng.uniform(math.log(18), math.log(80))) / _PITCH
    photo = rng.random() < (0.2 if look.game == "spellcast" else 0.45)
    picture = _cropped(rng, distorted(rng, np.asarray(canvas.image), scale, photo), scale * _PITCH)
    if scale * _PITCH > TILE_PITCH:
        shrink, scale = TILE_PITCH / (scale * _PITCH), TILE_PITCH / _PITCH
        picture = np.asarray(cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))
    loose = look.game != "spellcast" and rng.random() < 0.4

    for place, tile in tiles.items():
        x, y = canvas.pixel(*place)
        answers = _answers(look, tile, _share_hidden(hidden, x, y, look.height * _PITCH))
        crop = _cut(rng, picture, x * scale, y * scale, _PITCH * scale, loose)
        if "turns" in answers and rng.random() < 0.1:
            turns = rng.randint(1, 3)
            crop, answers = np.rot90(crop, turns), {"turns": turns, "game": look.game}
        yield crop, answers

    beside = rng.choice(
        [(-1, rng.randrange(_SHAPE[0])), (rng.randrange(_SHAPE[1]), rng.choice([-1, _SHAPE[0]]))]
    )
    holes = [place for place in product(range(_SHAPE[1]), range(_SHAPE[0])) if place not in tiles]
    for place in [beside, *holes]:
        x, y = canvas.pixel(*place)
        crop = _cut(rng, picture, x * scale, y * scale, _PITCH * scale, loose=False)
        yield np.rot90(crop, rng.randrange(4)), {"letter": NO_LETTER}


def _random_tile(rng: Random, look: Look, swiped: bool) -> TileSpec:
    face = rng.choice(_LETTERS) if rng.random() > 0.02 else rng.choice(["", "", "", "3", "4", "7", "9"])
    selected = swiped and rng.random() < 0.7
    return TileSpec(face, look.random_marks(), selected)


def _on_letter(rng: Random, centre: Point, height: float) -> Point:
    """A place on a letter or near it, most often where its right side or its foot would be."""
    low, high = rng.choice([(-0.9, 0.9), (-0.2, 0.55), (0, 0.55)])
    return centre[0] + height * rng.uniform(low, high), centre[1] + height * rng.uniform(low - 0.2, high)


def _drawn(rng: Random, look: Look, tiles: dict[tuple[int, int], TileSpec]) -> Canvas:
    canvas = Canvas(_SHAPE, _MARGIN, _PITCH, look.any_colour(0, 255))
    draw_windows(rng, canvas)
    look.draw_background(canvas)
    for draw in (look.draw_tile, look.draw_badges):
        for place, tile in tiles.items():
            draw(canvas, place, tile)
    return canvas


def _cropped(rng: Random, picture: Pixels, pitch: float) -> Pixels:
    """Sometimes, as a tight crop: the picture ends at the outer tiles, or a little inside them."""
    if rng.random() < 0.25:
        picture = picture.copy()
        top, bottom, left, right = (round((_MARGIN - rng.uniform(0.3, 0.55)) * pitch) for _ in range(4))
        picture[:top] = picture[-bottom:] = picture[:, :left] = picture[:, -right:] = rng.choice(
            [0, 0, 64, 255]
        )
    return picture


def _share_hidden(hidden: Pixels, x: float, y: float, height: float) -> float:
    reach = round(0.55 * height)
    return (
        float(hidden[round(y) - reach : round(y) + reach, round(x) - reach : round(x) + reach].mean()) / 255
    )


def _answers(look: Look, tile: TileSpec, hidden: float) -> dict[str, object]:
    if not tile.face.isalpha() or hidden > 0.93:
        return {"letter": NO_LETTER}
    answers: dict[str, object] = {"letter": tile.face, "game": look.game, "turns": 0}
    if not 0.01 < hidden < 0.05:
        answers["covered"] = hidden >= 0.05
    if look.game:
        answers |= {mark.slot: slot_answer(mark.slot, tile.marks) for mark in marks_of(look.game)}
    return answers


def _cut(rng: Random, picture: Pixels, x: float, y: float, pitch: float, loose: bool) -> Pixels:
    reach, zoom = (0.17, rng.uniform(0.85, 1.25)) if loose else (0.05, rng.uniform(0.94, 1.06))
    x, y = x + rng.uniform(-reach, reach) * pitch - 0.5, y + rng.uniform(-reach, reach) * pitch - 0.5
    skew = np.array([[rng.gauss(0, 0.025) for _ in range(2)] for _ in range(2)])
    linear = (np.eye(2) + skew) * zoom * pitch / TILE_PITCH
    matrix = np.column_stack([linear, (x, y) - linear @ np.full(2, (TILE_SIZE - 1) / 2)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop: Any = cv2.warpAffine(
        picture, matrix, (TILE_SIZE, TILE_SIZE), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    if loose and rng.random() < 0.3:
        crop = cv2.cvtColor(cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return crop
