"""Naming each cell's print: by the glyph network, and where that can't be sure, by the text reader too."""

import unicodedata
from collections.abc import Mapping

import numpy as np

from workbench.grid import HOLE, Cell, is_tile, parse_tile
from workbench.vision.naming import DOUBTFUL, SURE, NamedTile
from workbench.vision.printed.cells import CellPrint
from workbench.vision.printed.glyphs import JUNK, NUMBER, TEXT
from workbench.vision.printed.layouts import Layout
from workbench.vision.printed.outline import has_colours_of, holds_letter
from workbench.vision.printed.text import Text, read_once_each

_CERTAIN = 0.985  # a letter that needs no second opinion
_TWINS = {"M": "W", "W": "M", "N": "Z", "Z": "N"}
_MISTAKEN = {"0": "O", "1": "I", "|": "I", "5": "S", "2": "Z", "8": "B"}
_TWO_DOTS = "\N{COMBINING DIAERESIS}"
_ACCENTS = "\u0300\u0301\u0302\u0303\u0307\u030a\u030c" + _TWO_DOTS  # as in À Á Â Ã Ż Å Š Ä
_WITH_TAIL = {"A": "Ą", "E": "Ę", "C": "Ç"}


def name_cells(cells: Mapping[Cell, CellPrint], layout: Layout) -> dict[Cell, NamedTile]:
    """What each cell holds. One that holds no letter is a doubtful hole."""
    letters = [tile for tile in cells.values() if holds_letter(tile, layout)]
    named = {cell: _by_glyph(tile, layout, letters) for cell, tile in cells.items()}
    if not layout.is_dice and layout.letters != "cyrillic":
        doubtful = {
            cell: tile.print
            for cell, tile in cells.items()
            if tile.print is not None and (named[cell].confidence < _CERTAIN or _may_be_more(tile, layout))
        }
        for cell, text in zip(doubtful, read_once_each(list(doubtful.values())), strict=True):
            named[cell] = _with_second_opinion(named[cell], text, cells[cell], layout)

    # Where many tiles are doubtful the picture is poor, and the rest deserve less trust.
    chances = np.array([tile.confidence for tile in named.values() if tile.text != HOLE])
    if (chances < SURE).sum() > len(chances) / 4:
        return {cell: tile._replace(confidence=tile.confidence**10) for cell, tile in named.items()}
    return named


def _may_be_more(tile: CellPrint, layout: Layout) -> bool:
    """Whether the print may be more than one plain letter."""
    is_dotted = layout.letters == "small" and layout.chances(tile.whole)[0][0] in ("I", "J")
    return layout.chances(tile.whole)[0][0] == TEXT or tile.is_off_centre or tile.accents > is_dotted


def _by_glyph(tile: CellPrint, layout: Layout, letters: list[CellPrint]) -> NamedTile:
    whole, main = layout.chances(tile.whole), layout.chances(tile.main)
    chances = whole if len(whole[0][0]) <= 2 and whole[0][1] > 0.5 else main
    (text, chance), *others = [pair for pair in chances if pair[0] not in (TEXT, NUMBER, JUNK)] or [("I", 0)]
    alternatives = [other for other, other_chance in others[:2] if other_chance > 0.005]
    if layout.is_dice and text in _TWINS:
        alternatives = list(dict.fromkeys([_TWINS[text], *alternatives]))
        if tile.parts == 1:  # with no bar, N and Z differ in little but which way they are longer
            is_square = text in "NZ" and min(tile.size) > 0.96 * max(tile.size)
            chance = min(chance**2, DOUBTFUL if is_square else 1)
    if chances is main and tile.parts > 1 and not layout.is_dice:
        chance = min(chance, SURE)
    is_letter = holds_letter(tile, layout) or (chance > SURE and max(tile.size) > 0.55)
    if is_letter or has_colours_of(tile, letters):
        chance = chance if is_letter else min(chance, DOUBTFUL)
        return NamedTile(text, chance, alternatives=tuple(alternatives))
    return NamedTile(HOLE, DOUBTFUL, alternatives=(text,) if tile.parts else ())


def _with_second_opinion(first: NamedTile, second: Text, tile: CellPrint, layout: Layout) -> NamedTile:
    text = _MISTAKEN.get(second.text, second.text).replace(" ", "")
    if {text, first.text} == {"I", "L"} and tile.size[0] < 0.35 * tile.size[1]:  # l and I are one stroke
        text = first.text
    if not is_tile(text) or text == HOLE:
        is_plain = first.confidence > 0.97 and not _may_be_more(tile, layout)
        return first if is_plain else first._replace(confidence=min(first.confidence, DOUBTFUL))
    text = parse_tile(text)
    if _may_be_more(tile, layout) and len(text) > 1 and (first.text != HOLE or second.confidence > SURE):
        return NamedTile(text, second.confidence, alternatives=(first.text,))
    if first.text == HOLE:
        return first._replace(alternatives=(text,))
    if _may_be_more(tile, layout) and (accented := _accented(text, second, tile, layout)):
        return accented
    if text == first.text:
        chance = 1 - (1 - first.confidence) * (1 - 0.95 * second.confidence)
        return first._replace(confidence=min(chance, DOUBTFUL) if tile.is_off_centre else chance)
    chosen, other = (text, first.text) if second.confidence > first.confidence else (first.text, text)
    return NamedTile(chosen, DOUBTFUL, alternatives=(other,))


def _accented(text: str, second: Text, tile: CellPrint, layout: Layout) -> NamedTile | None:
    """The letter with its accent. The text reader tends to drop one, so it only chooses among accents."""
    plain = unicodedata.normalize("NFD", text)[0]
    if not tile.accents:
        if layout.chances(tile.main)[0][0] != TEXT:
            return None
        tailed = text if tile.place[1] < -0.05 else _WITH_TAIL.get(plain, text)  # the ring of Å may touch it
        chance = second.confidence if tailed == text and not text.isascii() else DOUBTFUL
        return NamedTile(tailed, chance, alternatives=() if tailed == plain else (plain,))
    accents = _TWO_DOTS if tile.accents == 2 else _ACCENTS
    forms = (unicodedata.normalize("NFC", plain + accent) for accent in accents)
    chances = {form: second.chances[form] for form in forms if form in second.chances}
    if not chances:
        return None
    best, *others = sorted(chances, key=chances.__getitem__, reverse=True)
    chance = chances[best] / (sum(chances.values()) + 0.002)
    return NamedTile(best, chance, alternatives=(*others[:1], plain))
