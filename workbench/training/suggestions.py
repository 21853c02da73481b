"""What a reader makes of a set's tiles."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

import numpy as np

from workbench.core.storage import StrPath
from workbench.grid import BONUSES
from workbench.training.labels import Marks
from workbench.training.tile import Tile
from workbench.vision import Reader
from workbench.vision.appearances import shipped_games
from workbench.vision.questions import NO_LETTER, QUESTIONS
from workbench.vision.reader import Answers

if TYPE_CHECKING:
    from torch import nn

Model = StrPath | Reader
ModelOrModule: TypeAlias = "Model | nn.Module"

_AT_ONCE = 2_000


class Suggestion(NamedTuple):
    """A label, and the chance of its least certain part. `marks` is None in a game that has none.

    `runner_up` is the next likeliest letter. `label_chance` is that of the tile's own label, if it has one.
    """

    letter: str
    marks: Marks | None
    confidence: float
    runner_up: str = ""
    label_chance: float = 0.0


def suggestions(tiles: Sequence[Tile], model: "ModelOrModule | None" = None) -> list[Suggestion]:
    """A model's suggestions; with no model, those of the reader now in use for each tile's game."""
    chosen = None if model is None else _as_reader(model, tiles)
    by_game = defaultdict(list)
    found: dict[Tile, Suggestion] = {}
    for tile in tiles:
        by_game[tile.game].append(tile)
    for game, own in by_game.items():
        reader = chosen or (Reader.for_game(game) if game else Reader.shipped())
        for start in range(0, len(own), _AT_ONCE):
            part = own[start : start + _AT_ONCE]
            found.update(zip(part, _suggested(part, reader.ask(t.pixels for t in part)), strict=True))
    return [found[tile] for tile in tiles]


def _as_reader(model: ModelOrModule, tiles: Sequence[Tile]) -> Reader:
    if not hasattr(model, "state_dict"):
        return Reader.load(model)
    from workbench.training.modules import ModuleReader

    return ModuleReader(cast("nn.Module", model), tiles)


def _suggested(tiles: Sequence[Tile], answers: Answers) -> Iterator[Suggestion]:
    letters = [letter for letter in answers.questions["letter"] if letter != NO_LETTER]
    chances = np.column_stack([answers.of("letter", letter) for letter in letters])
    ranks = np.argsort(-chances, axis=1, kind="stable")
    best = {question: answers.best(question) for question in answers.questions}
    sure = {question: answers.confidence(question) for question in answers.questions}
    # The shipped reader knows the bonuses of the shipped games alone.
    knows_bonuses = answers.questions["bonus"] != QUESTIONS["bonus"]

    for index, tile in enumerate(tiles):
        offered = tile.possible_marks
        asked = {"bonus" if mark in BONUSES else mark for mark in offered}
        if tile.game and tile.game not in shipped_games() and not knows_bonuses:
            asked.discard("bonus")
        marks = {best[q][index] if q == "bonus" else best[q][index] and q for q in asked}
        yield Suggestion(
            letters[ranks[index, 0]],
            frozenset(marks).intersection(offered) if offered else None,
            float(min(sure[question][index] for question in ("letter", *asked))),
            letters[ranks[index, 1]],
            float(chances[index, letters.index(tile.letter)]) if tile.letter in letters else 0.0,
        )
