"""Reading the badges that double or triple a letter or a word: DL, 3W, 2M and so on."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.grid import Cell
from workbench.vision.appearances import Colour
from workbench.vision.covers import distance_from_mix
from workbench.vision.lattice import Lattice
from workbench.vision.printed.cells import CellPrint
from workbench.vision.printed.shapes import dark_shapes
from workbench.vision.printed.text import read_text
from workbench.vision.questions import Pixels

MIN_PITCH = 36  # pixels; on smaller tiles no badge can be made out
_CLEAR_PITCH = 64  # on smaller ones, some may be missed
_PATCH_PITCH = 24  # enough to see a badge's colour
_PATCH_AREAS = (0.025, 0.25)  # of a cell
_MANY_TILES = 64
_LEVELS = range(20, 250, 18)
_HEIGHTS = (0.05, 0.21)  # of a badge's text, in pitches
_MAX_LABELS = 40
_DIFFERENT = 45  # the distance between two colours that are plainly not the same


class Badge(NamedTuple):
    is_sure: bool
    text: str = ""

    @property
    def marks(self) -> frozenset[str]:
        """Its bonus, if it was read. M is mot, P palabra, B bokstav and O ord."""
        if not self.text:
            return frozenset()
        return frozenset([("d" if self.text[0] in "2D" else "t") + ("l" if self.text[1] in "LB" else "w")])


class _Label(NamedTuple):
    """Two small characters on a colour of their own, which may be a badge."""

    cell: Cell
    colour: Colour
    print: Pixels


def read_badges(picture: Pixels, lattice: Lattice, tiles: Mapping[Cell, CellPrint]) -> dict[Cell, Badge]:
    """The badge of each tile that has one. One that is seen but not read has no text, and isn't sure."""
    is_small, is_large_board = lattice.pitch < _CLEAR_PITCH, len(tiles) > _MANY_TILES
    patched = _with_patches(picture, lattice, tiles) if is_small or is_large_board else set()
    # Looking for small print is slow on a large board, so there it takes a patch of colour to start it.
    is_worth_reading = lattice.pitch >= MIN_PITCH and (patched or not is_large_board)
    badges = _by_their_text(picture, lattice, tiles) if is_worth_reading else {}
    return dict.fromkeys(patched if is_small else (), Badge(False)) | badges


def badges_by_colour(picture: Pixels, lattice: Lattice, colours: Mapping[str, Colour]) -> dict[Cell, str]:
    """The bonus of each cell with a badge of its colour, which outlasts the print in a poor picture."""
    side, rim = 2 * _PATCH_PITCH, _PATCH_PITCH // 2
    straight = lattice.straighten(picture, (side, side), rim)
    bonuses: dict[Cell, str] = {}
    for bonus, colour in colours.items():
        is_near = (abs(straight - colour).max(axis=2) < _DIFFERENT / 1.5).view(np.uint8)
        # Closing fills in the print, and opening removes a frame of the same colour round the tile.
        solid = cv2.morphologyEx(is_near, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
        bonuses |= dict.fromkeys(_owners(solid, 7, side, rim), bonus)
    return bonuses


def _with_patches(picture: Pixels, lattice: Lattice, tiles: Mapping[Cell, CellPrint]) -> set[Cell]:
    """The tiles with a patch of a colour that is neither their own, nor what the rest have in that place."""
    side = _PATCH_PITCH
    straight = lattice.straighten(picture, (side, side), rim=0).astype(np.float32)
    places = {
        cell: np.s_[cell.row * side : (cell.row + 1) * side, cell.column * side : (cell.column + 1) * side]
        for cell in tiles
    }
    usual = np.median([straight[place] for place in places.values()], axis=0)
    is_odd = np.zeros(straight.shape[:2], np.uint8)
    for cell, place in places.items():
        pixels, tile = straight[place], tiles[cell]
        distances = (
            distance_from_mix(pixels, tile.face, tile.ink),
            distance_from_mix(pixels, tile.face, usual),
        )
        is_odd[place] = np.minimum(*distances) > _DIFFERENT
    return _owners(is_odd, 2, side) & tiles.keys()


def _owners(mask: Any, thinnest: int, side: int, rim: int = 0) -> set[Cell]:
    """The cells with a patch of a badge's size, in a straightened board of cells with this side."""
    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((thinnest, thinnest), np.uint8))
    _, _, stats, centres = cv2.connectedComponentsWithStats(solid)
    low, high = (share * side**2 for share in _PATCH_AREAS)
    fitting = centres[1:][(low < stats[1:, 4]) & (stats[1:, 4] < high)]
    return {owner for centre in fitting if (owner := _owner((centre + 0.5 - rim) / side))}


def _owner(place: Any) -> Cell | None:
    """The cell whose badge could lie here, in pitches from the board's top left corner."""
    x, y = np.add(place, (0.02, 0.05))  # a badge on the crossing of four tiles is the next one's
    return Cell(int(y // 1), int(x // 1)) if max(abs(x % 1 - 0.5), abs(y % 1 - 0.5)) >= 0.22 else None


def _by_their_text(picture: Pixels, lattice: Lattice, tiles: Mapping[Cell, CellPrint]) -> dict[Cell, Badge]:
    pitch = int(np.clip(640 / np.sqrt(len(lattice.cells)), 80, 160))
    straight = lattice.straighten(picture, (pitch, pitch), rim=pitch // 4)
    red, green, blue = cv2.split(straight)
    # White print differs most from any colour in its weakest channel, and black print in its strongest.
    views = 255 - cv2.min(cv2.min(red, green), blue), cv2.max(cv2.max(red, green), blue)
    labels = [label for view in views for label in _labels(straight, view, pitch, tiles)][:_MAX_LABELS]
    texts = read_text([label.print for label in labels])
    found = [
        (label, _spelling(text), chance * (len(text) > 1))
        for label, (text, chance) in zip(labels, texts, strict=True)
    ]

    badges: dict[Cell, Badge] = {}
    for label, text, chance in sorted(found, key=lambda each: (bool(each[1]), each[2])):
        alike = [(t, c) for other, t, c in found if t and np.linalg.norm(other.colour - label.colour) < 30]
        if text and chance > 0.8:
            badges[label.cell] = Badge(True, text)
        elif alike:  # a badge's colour goes with its bonus, so a clearer one of that colour names it
            usual, surest = max(alike, key=lambda each: each[1])
            badges[label.cell] = Badge(usual == text and surest > 0.6, usual)
        elif np.ptp(label.colour) > 70 and chance > 0.5 and any(text for _, text, _ in found):
            badges[label.cell] = Badge(False)
    return badges


def _spelling(text: str) -> str:
    """What a badge says, if it names a bonus. In small print L reads as 1, DW as OW and 2W as ZW."""
    text = re.sub("[1I]$", "L", re.sub(r"\W", "", text))
    # A W is wide, so its box may cut it (TV), or take in the badge's edge (TWJ).
    text = re.sub("(V|W[JL])$", "W", text).replace("OW", "DW").replace("ZW", "2W")
    found = re.fullmatch(r"([2D3T])X?([LBWMPO])", text)
    return found[1] + found[2] if found else ""


def _labels(straight: Pixels, view: Any, pitch: int, tiles: Mapping[Cell, CellPrint]) -> Iterator[_Label]:
    taken: list[Any] = []
    for left, top, right, bottom in _pairs(view, pitch):
        centre = np.array([left + right, top + bottom]) / 2
        cell, margin = _owner((centre - pitch // 4) / pitch), max(2, (bottom - top) // 5)
        if cell is None or cell not in tiles or min(left, top) < margin:
            continue
        around = np.s_[top - margin : bottom + margin, left - margin : right + margin]
        ground, darkest = np.percentile(view[around], (70, 3))
        colours = straight[around][view[around] >= (ground + darkest) / 2]
        colour = np.median(colours, axis=0)
        is_plain = np.percentile(np.linalg.norm(colours - colour, axis=1), 60) < _DIFFERENT
        ink = np.median(straight[around][view[around] <= darkest], axis=0)
        faces = [tile.face for other, tile in tiles.items() if other == cell or other.touches(cell)]
        is_value = np.linalg.norm(faces - colour, axis=1).min() < _DIFFERENT and np.ptp(ink) < 70
        if (
            is_plain
            and not is_value
            and ground - darkest > 40
            and all(abs(centre - t).max() > 0.15 * pitch for t in taken)
        ):
            taken.append(centre)
            scaled = (255 * ((view[around] - darkest) / (ground - darkest)).clip(0, 1)).astype(np.uint8)
            yield _Label(cell, colour, np.pad(scaled, 1, constant_values=255))


def _pairs(view: Pixels, pitch: int) -> Iterator[tuple[int, int, int, int]]:
    """The (left, top, right, bottom) of two characters side by side, or of two that have run together."""
    low, high = (share * pitch for share in _HEIGHTS)
    shapes = dark_shapes(view, _LEVELS, (low, 2 * high), min_height=low)
    shapes = shapes.only(shapes.boxes[:, 3] <= high)
    boxes, gaps = shapes.boxes, shapes.gaps()
    taller = np.maximum.outer(boxes[:, 3], boxes[:, 3])
    is_pair = (abs(gaps[..., 0] - 0.15 * taller) < 0.3 * taller) & (gaps[..., 1] < -0.75 * taller)
    for pair in (*np.argwhere(np.triu(is_pair, 1)), *np.arange(len(boxes))[:, None]):
        (left, top), (right, bottom) = (
            boxes[pair, :2].min(axis=0),
            (boxes[pair, :2] + boxes[pair, 2:]).max(axis=0),
        )
        if 1.15 < (right - left) / (bottom - top) < 2.9:
            yield left, top, right, bottom
