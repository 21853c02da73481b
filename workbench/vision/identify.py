"""Reading what a screen says beyond its letters, and so settling a board's game, language and values."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from workbench.grid import Board, Cell, Rules
from workbench.vision.clue import read_clue, read_count
from workbench.vision.naming import DOUBTFUL, NamedTile
from workbench.vision.printed.badges import badges_by_colour
from workbench.vision.printed.numbers import read_numbers
from workbench.vision.printed.words import read_words
from workbench.vision.reading import Reading
from workbench.vision.telltales import (
    Evidence,
    board_clues,
    has_colours,
    known_games,
    known_languages,
    language_shown,
    likeliest_rules,
    misfits,
    rgb,
)
from workbench.vision.values import own_values

_SIDE = 24  # pixels of a cell, which is enough to see its colours
_DIFFERENT = 12  # in any one channel
_COLOURFUL = 40


def identify(reading: Reading) -> Reading:
    """A reading of an unknown game, with all that its picture shows. Any other stays as it is."""
    if reading.game != "grid" or reading._identified:
        return reading
    board, games, seen = reading.board, known_games(), _with_colours(reading)
    corner, numbers = (None, {}) if seen.dice else read_numbers(reading.picture, reading.lattice, board.cells)
    # What the badges' colours and the numbers mean depends on the game, so each game gets its own board.
    coloured = {name: _coloured_badges(reading, rules, seen) for name, rules in games.items()}
    boards = {name: _with_bonuses(board, coloured[name]) for name in games}
    values = {name: own_values(boards[name], numbers, rules) for name, rules in games.items()}
    boards = {name: boards[name].with_values(values[name].by_cell) for name in games}
    seen = replace(seen, numbers=corner, tiny_numbers=bool(corner and not numbers))
    languages = known_languages()
    clues = {name: list(board_clues(rules, boards[name], seen)) for name, rules in games.items()}

    # Words are slow to read, so they are read only until they have settled both questions.
    for evidence in (views := _with_more_words(seen, reading)):
        likely, language = likeliest_rules(games, clues, evidence), language_shown(languages, board, evidence)
        if len(likely) == 1 and language and evidence.words:
            break

    game = likely[0]
    rules, board = games[game], boards[game]
    if len(likely) == 1 and not rules.values:  # then its numbers are something else: Squaredle's count words
        board = replace(board, values={})
    if len(likely) == 1 and rules.language.code != "en":  # the game's file knows better than its menus
        language = rules.language.code
    doubts = {
        "for a bonus": sorted(seen.unclear_badges - coloured[game].keys()),
        "the number": values[game].doubtful if rules.values else [],
    }
    notes = [
        f"Check {what} at {', '.join(map(str, cells))}: the picture isn't clear there."
        for what, cells in doubts.items()
        if cells
    ]
    if rules.values and not language and len(misfits(board, board.values, rules)) > 1:
        notes.append(f"These are not the values of {rules.title} in English, so check the language.")
    if rules.values and not board.values and language not in (None, rules.language.code):
        notes.append(f"No number could be read, so the tiles have their values in {rules.language.name}.")
    if game == "strands":
        reading = replace(reading, count=read_count(chain([evidence], views)), clue=read_clue(reading))
    return replace(
        reading,
        _named=_named(reading, board, set().union(*doubts.values())),
        notes=(*notes, *reading.notes),
        evidence=evidence,
        language=language,
        _identified=tuple(likely),
    )


def _coloured_badges(reading: Reading, rules: Rules, seen: Evidence) -> dict[Cell, str]:
    """The bonuses by this game's colours, if the tiles have its look and no clear badge says otherwise."""
    signs, board = rules.telltales, reading.board
    if not (signs.badge_colours and has_colours(signs, seen)):
        return {}
    colours = {bonus: rgb(colour) for bonus, colour in signs.badge_colours.items()}
    found = badges_by_colour(reading.picture, reading.lattice, colours)
    found = {cell: found[cell] for cell in board.cells if cell in found}
    agrees = all(board.bonus(cell) in ("", found[cell]) for cell in found.keys() - seen.unclear_badges)
    return found if agrees else {}


def _with_bonuses(board: Board, bonuses: dict[Cell, str]) -> Board:
    for cell, bonus in bonuses.items():
        board = board.with_bonus(cell, bonus)
    return board


def _named(reading: Reading, board: Board, doubtful: set[Cell]) -> dict[Cell, NamedTile]:
    return {
        cell: tile._replace(
            marks=board.marks_at(cell),
            value=board.values.get(cell),
            confidence=min(tile.confidence, DOUBTFUL if cell in doubtful else 1),
        )
        for cell, tile in reading._named.items()
    }


def _with_more_words(seen: Evidence, reading: Reading) -> Iterator[Evidence]:
    yield seen
    for words in () if seen.dice else read_words(reading.picture, reading.lattice):
        yield (seen := replace(seen, words=(*seen.words, *words)))


def _with_colours(reading: Reading) -> Evidence:
    rows, columns = reading.lattice.shape
    straight = reading.lattice.straighten(reading.picture, (_SIDE, _SIDE), rim=0).astype(int)
    cells = straight.reshape(rows, _SIDE, columns, _SIDE, 3).swapaxes(1, 2)
    faces = np.median(cells[:, :, 3:-3, 3:-3], axis=(2, 3))

    # Between two tiles of one colour, a gap or a line is the only other colour.
    seams = np.concatenate([cells[:, :-1, _SIDE // 2, -3:], cells[:, 1:, _SIDE // 2, :3]], axis=2)
    are_alike = abs(faces[:, :-1] - faces[:, 1:]).max(axis=2) < _DIFFERENT
    are_parted = abs(seams - faces[:, 1:, None]).max(axis=(2, 3)) > _DIFFERENT
    colours = [faces[cell] for cell in reading.board.cells]
    gaps = bool(are_parted[are_alike].sum() > are_alike.sum() / 2)
    has_tiles = gaps or np.ptp(colours, axis=0).max() > _COLOURFUL

    background = np.median(straight[_SIDE::_SIDE, _SIDE::_SIDE], axis=(0, 1))
    return replace(reading.evidence, colours=colours, background=background, gaps=gaps if has_tiles else None)
