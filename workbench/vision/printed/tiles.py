"""Naming each cell's print: by the glyph network, and where that can't be sure, by the text reader too."""

import unicodedata
from collections.abc import Mapping

from workbench.grid import HOLE, Cell, is_tile, parse_tile
from workbench.vision.naming import DOUBTFUL, SURE, NamedTile, disputed
from workbench.vision.printed.cells import CellPrint, look_closer
from workbench.vision.printed.glyphs import ACCENTED, ADDITIONS, JUNK, NUMBER, POINTER, TEXT
from workbench.vision.printed.layouts import Layout
from workbench.vision.printed.outline import STROKES, has_colours_of, holds_letter
from workbench.vision.printed.text import Text, read_once_each

_CERTAIN = 0.985  # a letter that needs no second opinion
_CLEAR = 0.97  # a letter that one reader alone can vouch for
_FLAGGED = 0.85  # a letter that is likely right, but is for the user to check
_POOR, _VERY_POOR = 0.25, 0.5  # a board is so if this share of its tiles is in doubt
_TWINS = {"M": "W", "W": "M", "N": "Z", "Z": "N"}
_STROKED = {"L": "Ł", "O": "Ø"}
_MISTAKEN = {"0": "O", "1": "I", "|": "I", "5": "S", "2": "Z", "8": "B"}


def name_cells(cells: Mapping[Cell, CellPrint], layout: Layout) -> dict[Cell, NamedTile]:
    """What each cell holds. One that holds no letter is a doubtful hole."""
    letters = [tile for tile in cells.values() if holds_letter(tile, layout)]
    named = {cell: _by_glyph(tile, layout, letters) for cell, tile in cells.items()}
    # What spoils many letters may have made a perfect other one, so on a poor board all are checked.
    is_poor = _share_in_doubt(named) >= _POOR
    unclear = {
        cell: tile
        for cell, tile in cells.items()
        if (tile.parts or named[cell].text != HOLE)
        and (is_poor or named[cell].confidence < SURE or _is_small_stroke(named[cell].text, layout))
    }
    accented = {cell: tile for cell, tile in cells.items() if tile.chance_bare < 0.5}  # or so it seems
    closer = look_closer(unclear | accented)
    cells = dict(cells)
    for cell in unclear:
        kept, other = named[cell], _by_glyph(closer[cell], layout, letters)
        if other.text == HOLE or (kept.text == HOLE and other.confidence < _CERTAIN):
            continue
        differs = kept.text not in (other.text, HOLE)
        if other.confidence > kept.confidence or (differs and kept.confidence >= SURE):
            kept, other, cells[cell] = other, kept, closer[cell]
        named[cell] = disputed(kept, other.text) if differs else kept
    if not layout.is_dice and layout.letters != "cyrillic":
        doubtful = {
            cell: tile.print
            for cell, tile in cells.items()
            if tile.print is not None
            and (is_poor or named[cell].confidence < _CERTAIN or _may_be_more(tile, layout))
        }
        for cell, text in zip(doubtful, read_once_each(list(doubtful.values())), strict=True):
            named[cell] = _with_second_opinion(named[cell], text, cells[cell], layout)
    named = {
        cell: _with_addition(named[cell], tile, closer.get(cell), layout) for cell, tile in cells.items()
    }
    return _with_less_trust(named) if is_poor or _share_in_doubt(named) >= _POOR else named


def _with_less_trust(named: Mapping[Cell, NamedTile]) -> dict[Cell, NamedTile]:
    """On a poor board, checks that agree can share a fault. On a very poor one, every tile is flagged."""
    most = _FLAGGED if _share_in_doubt(named) > _VERY_POOR else 1
    return {cell: tile._replace(confidence=min(tile.confidence**10, most)) for cell, tile in named.items()}


def _share_in_doubt(named: Mapping[Cell, NamedTile]) -> float:
    in_doubt = [tile.confidence < SURE for tile in named.values() if tile.text != HOLE]
    return sum(in_doubt) / max(1, len(in_doubt))


def _is_small_stroke(text: str, layout: Layout) -> bool:
    """A small i or l may be the other with its dot joined on, or an r whose thin arm is lost."""
    return layout.letters == "small" and text in STROKES


def _may_be_more(tile: CellPrint, layout: Layout) -> bool:
    """Whether the print may be several letters, or one that the glyph network can't name."""
    return layout.chances(tile.whole)[0][0] == TEXT or tile.is_off_centre


def _has_pointer(tile: CellPrint) -> bool:
    return bool(tile.additions[ADDITIONS.index(POINTER)] > 0.25 * tile.chance_bare)


def _by_glyph(tile: CellPrint, layout: Layout, letters: list[CellPrint]) -> NamedTile:
    whole, main = layout.chances(tile.whole), layout.chances(tile.main)
    chances = whole if len(whole[0][0]) <= 2 and whole[0][1] > 0.5 else main
    (text, chance), *others = [pair for pair in chances if pair[0] not in (TEXT, NUMBER, JUNK)] or [("I", 0)]
    alternatives = [other for other, other_chance in others[:2] if other_chance > 0.005]
    if layout.is_dice and text in _TWINS:
        alternatives = list(dict.fromkeys([_TWINS[text], *alternatives]))
        # With no bar, N and Z differ in little but which way they are longer.
        if text in "NZ" and tile.parts == 1 and min(tile.size) > 0.9 * max(tile.size):
            chance = min(chance, DOUBTFUL)
    if _is_small_stroke(text, layout):
        chance **= 3
    if chances is main and tile.parts > 1 and not layout.is_dice:
        chance = min(chance, SURE)
    is_letter = holds_letter(tile, layout) or (chance > SURE and max(tile.size) > 0.55)
    if is_letter or has_colours_of(tile, letters):
        chance = chance if is_letter else min(chance, DOUBTFUL)
        return NamedTile(text, chance, alternatives=tuple(alternatives))
    return NamedTile(HOLE, DOUBTFUL, alternatives=(text,) if tile.parts else ())


def _with_second_opinion(first: NamedTile, second: Text, tile: CellPrint, layout: Layout) -> NamedTile:
    text = _MISTAKEN.get(second.text, second.text).replace(" ", "")
    if text in STROKES and first.text in STROKES and tile.size[0] < 0.35 * tile.size[1]:
        return first  # to the text reader, l and I are one stroke
    if not is_tile(text) or text == HOLE:
        is_plain = first.confidence > _CLEAR and not _may_be_more(tile, layout)
        return first if is_plain else first._replace(confidence=min(first.confidence, DOUBTFUL))
    text = parse_tile(text)
    text = unicodedata.normalize("NFD", text)[0] if len(text) == 1 else text  # it often drops an accent
    is_other = len(text) > 1 or not text.isascii()
    if is_other and _may_be_more(tile, layout) and (first.text != HOLE or second.confidence > SURE):
        return NamedTile(text, second.confidence, alternatives=(first.text,))
    if first.text == HOLE:
        return first._replace(alternatives=(text,))
    if text in _STROKED and layout.chances(tile.whole)[0][0] == TEXT:  # it often drops a stroke too
        return NamedTile(_STROKED[text], DOUBTFUL, alternatives=(text,))
    if text == first.text:
        chance = 1 - (1 - first.confidence) * (1 - 0.95 * second.confidence)
        if first.confidence < SURE:  # an odd face can fool both readers alike
            most = _CERTAIN if first.confidence > DOUBTFUL else _FLAGGED
            chance = min(chance, most if second.confidence > _CLEAR else DOUBTFUL)
        return first._replace(confidence=min(chance, DOUBTFUL) if _may_be_more(tile, layout) else chance)
    # The text reader knows far more faces, but takes a pointer for a part of the letter.
    is_likelier = second.confidence > first.confidence and not _has_pointer(tile)
    chosen, other = (text, first.text) if is_likelier else (first.text, text)
    return NamedTile(chosen, DOUBTFUL, alternatives=(other,))


def _with_addition(named: NamedTile, tile: CellPrint, closer: CellPrint | None, layout: Layout) -> NamedTile:
    """The letter with its accent, or as covered if a pointer lies on it."""
    if len(named.text) > 1 or named.text == HOLE:
        return named
    if _has_pointer(tile) and not layout.is_dice:
        return named._replace(confidence=min(named.confidence, DOUBTFUL), covered=True)
    chances = dict(zip(ADDITIONS, tile.additions.tolist(), strict=True))
    forms = {named.text: chances.pop("") + chances.pop(POINTER)} | {
        form: chance * named.confidence**2  # a piece of a broken letter can pass for an accent
        for accent, chance in chances.items()
        if (form := unicodedata.normalize("NFC", named.text + accent)) in ACCENTED
    }
    best, *others = sorted(forms, key=forms.__getitem__, reverse=True)
    chance = forms[best] / sum(forms.values())
    # A coloured line can pass for an accent, so an unclear one is dropped if a closer look finds none.
    if best != named.text and named.confidence * chance < _CLEAR and closer and closer.chance_bare > SURE:
        return NamedTile(named.text, DOUBTFUL, alternatives=(best,))
    alternatives = (others[0], *named.alternatives) if chance < SURE else named.alternatives
    return named._replace(text=best, confidence=named.confidence * chance, alternatives=alternatives)
