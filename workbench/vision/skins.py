"""All that the reader knows of each game: its shapes, its marks, and how to make its board."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from workbench.errors import InputError
from workbench.grid import Cell, Grid
from workbench.grid import board as wordhunt
from workbench.spellcast import board as spellcast

TileAnswers = Mapping[Cell, Mapping[str, Any]]


@dataclass(frozen=True)
class Skin:
    game: str
    title: str
    shapes: tuple[tuple[str, ...], ...]
    marks: tuple[str, ...]  # the questions, beside the letter, that matter in this game
    reach: float  # how far from a tile's centre its letter and marks lie, in tile pitches
    make_board: Callable[[tuple[str, ...], TileAnswers], Grid]


def _spellcast_board(rows: tuple[str, ...], tiles: TileAnswers) -> Grid:
    def cells(question: str, answer: object = True) -> frozenset[Cell]:
        return frozenset(cell for cell, answers in tiles.items() if answers[question] == answer)

    # No game freezes most of the board: such a picture is only blue.
    frozen = cells("frozen") if len(cells("frozen")) < 0.7 * len(tiles) else frozenset()
    return spellcast.Board(
        rows, cells("bonus", "dl"), cells("bonus", "tl"), cells("x2"), cells("gem"), frozen
    )


SKINS = {
    skin.game: skin
    for skin in (
        Skin(
            "wordhunt",
            "Word Hunt",
            shapes=tuple(wordhunt.SHAPES.values()),
            marks=(),
            reach=0.25,
            make_board=lambda rows, _: wordhunt.Board(rows),
        ),
        Skin(
            "spellcast",
            "SpellCast",
            shapes=(("#####",) * 5,),
            marks=("bonus", "x2", "gem", "frozen"),
            reach=0.33,
            make_board=_spellcast_board,
        ),
    )
}


def skin_named(game: str) -> Skin:
    if skin := SKINS.get("".join(filter(str.isalpha, str(game))).lower()):
        return skin
    raise InputError(f"{game!r} is not a game that can be read. Choose from {', '.join(SKINS)}.")
