"""Which game and language a picture shows, from the telltales in the rules' and the languages' files."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

import numpy as np

from workbench.core import games
from workbench.core.errors import InputError
from workbench.grid import Board, Cell, Rules, as_rules, as_shape, presets
from workbench.grid.rules_file import Telltales
from workbench.lexicon import Language, Lexicon, as_language, language_codes
from workbench.vision.appearances import Colour

T = TypeVar("T")

_SURE = 6  # points of evidence
_CLEAR_LEAD = 2
_ANY_BOARD = "count"  # the rules for a board that no game's fit
_COMMONEST = ("boggle", "bigboggle", "ruzzle", "squaredle")  # these win a tie
_LANGUAGE_SHOWN = 2  # points of evidence
_ENGLISH = as_language(None)


@dataclass(frozen=True)
class Evidence:
    """What a picture shows of its game, besides the letters.

    Attributes:
        words: The lines of text near the board, in capitals.
        badges: What its badges say, such as "2L".
        unclear_badges: The tiles with what may be a badge, which can't be read for certain.
        numbers: The corner of the tiles that has a number, such as "top right".
        tiny_numbers: Whether those numbers are too small to read.
        colours: Each tile's RGB colour.
        background: The colour where four tiles meet.
        gaps: Whether gaps or lines part the tiles. None if there are no tiles to be seen.
        dice: Whether the letters lie any way up, as dice do.
        resembles: The rules of a game whose tiles these are much like.
    """

    words: tuple[str, ...] = ()
    badges: frozenset[str] = frozenset()
    unclear_badges: frozenset[Cell] = frozenset()
    numbers: str | None = None
    tiny_numbers: bool = False
    colours: Sequence[Colour] = field(default=(), repr=False)
    background: Colour | None = field(default=None, repr=False)
    gaps: bool | None = None
    dice: bool = False
    resembles: str | None = None


def known_games() -> dict[str, Rules]:
    """The presets, and then the user's rules that have telltales, by name. The earlier wins a tie.

    So a user's file with a preset's name and no telltales is known by the preset's.
    """
    shipped = {rules.name: rules for rules in presets()}
    own = _loaded(as_rules, games.own_rules_files())
    told = {name: rules for name, rules in own.items() if rules.telltales != Telltales()}
    return {name: shipped[name] for name in _COMMONEST} | shipped | told


def known_languages() -> dict[str, Language]:
    return _loaded(as_language, language_codes())


def likeliest_rules(
    known: Mapping[str, Rules], clues: Mapping[str, list[float]], seen: Evidence
) -> list[str]:
    """One game if the words and each game's `board_clues` leave no doubt, or else two or three."""
    points = {
        name: sum(clues[name]) + 3 * min(len(_found(rules.telltales.words, seen.words)), 2)
        for name, rules in known.items()
    } | {_ANY_BOARD: 1}
    best, second, third, *_ = sorted(points, key=points.__getitem__, reverse=True)
    if points[best] >= max(_SURE, points[second] + _CLEAR_LEAD) and min(clues[best]) >= 0:
        return [best]
    return [best, second, third] if points[third] > 0 else [best, second]


def board_clues(rules: Rules, board: Board, seen: Evidence) -> Iterator[float]:
    """Points for each thing that speaks for this game, or if they are negative, against it."""
    signs = rules.telltales
    sizes = [(shape.height, shape.width) for shape in (as_shape(name, rules) for name in rules.shapes)]
    yield 2 if (board.height, board.width) in sizes else -1
    if len(board.cells) < board.height * board.width and not signs.holes:
        yield -3
    if seen.dice and rules.dice:
        yield 4
    if seen.resembles == rules.source:
        yield 2

    tiles = {board[cell] for cell in board.cells}
    if any(len(tile) > 1 for tile in tiles - {"QU"}) and (rules.either_value or rules.long_tile_extra):
        yield 2

    if board.bonuses:
        yield 2 if board.bonuses.keys() <= rules.bonuses.keys() else -4
    if seen.badges and signs.badges:
        yield 2 if seen.badges & {badge.upper() for badge in signs.badges} else -2
    # Numbers that can't be read may be values or not, so they count against no game.
    if bool(board.values) != bool(rules.values) and not seen.tiny_numbers:
        yield -3
    elif board.values:
        yield 2 + max(3 - 1.5 * len(misfits(board, board.values, rules)), 0)
    if seen.numbers and signs.numbers:
        yield 1 if seen.numbers == signs.numbers else -1

    if has_colours(signs, seen):
        yield 3 if signs.background else 2
    if seen.gaps is not None and signs.gaps is not None:
        yield 3 if seen.gaps == signs.gaps else -3


def has_colours(signs: Telltales, seen: Evidence) -> bool:
    """Whether the board has a game's background, and most tiles its colours. A swipe lights up the rest."""
    if signs.background and (seen.background is None or not _is_among(seen.background, signs.background, 14)):
        return False
    return sum(_is_among(colour, signs.colours, 6) for colour in seen.colours) > 0.6 * len(seen.colours)


def rgb(colour: str) -> Colour:
    return np.array([*bytes.fromhex(colour.removeprefix("#"))], float)


def misfits(board: Board, values: Mapping[Cell, int], rules: Rules) -> set[str]:
    """The letters whose value is not that of the rules' table. Games vary the value of a longer tile."""
    letters = ((board[cell], value) for cell, value in values.items() if len(board[cell]) == 1)
    return {letter for letter, value in letters if value != rules.value(letter)}


def language_shown(languages: Mapping[str, Language], board: Board, seen: Evidence) -> str | None:
    """The code of the language that the words are in, or else of the one that has the tiles' letters."""
    letters = "".join(board.rows)
    points = {code: _language_points(language, seen) for code, language in languages.items()}
    best = _leader(points)
    if best and points[best] >= _LANGUAGE_SHOWN and not languages[best].foreign_letters(letters):
        return best
    if not _ENGLISH.foreign_letters(letters):
        return None
    accented = {letter for letter in letters if not letter.isascii()}
    return _leader({code: points[code] for code in points if accented <= set(languages[code].alphabet)})


def _language_points(language: Language, seen: Evidence) -> int:
    """A short word may be a misreading, and an English one such as PAROLE may be in a list of words found."""
    words = _found(language.telltales, seen.words)
    telling = [
        word for word in words if language.code != "en" and len(word) > 4 and word not in Lexicon.default()
    ]
    badges, name = _found(language.telltales, seen.badges), _found([language.own_name], seen.words)
    return len(words) + len(telling) + 2 * len(badges) + 6 * len(name)


def _leader(points: Mapping[str, int]) -> str | None:
    leaders = [code for code in points if points[code] == max(points.values())]
    return leaders[0] if len(leaders) == 1 else None


def _found(phrases: Iterable[str], lines: Iterable[str]) -> list[str]:
    """The phrases in the lines, whatever their accents, spaces and punctuation. `#` is any number."""
    text = "\n".join(re.sub(r"\W+", " ", _ENGLISH.fold(line)) for line in lines)
    return [phrase for phrase in phrases if _pattern(phrase).search(text)] if text else []


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    pattern = " ?".join(re.findall(r"[\w#]", _ENGLISH.fold(phrase))).replace("#", r"\d+\b")
    return re.compile(rf"\b{pattern}\b" if pattern else "(?!)")


def _is_among(colour: Colour, colours: Iterable[str], tolerance: int) -> bool:
    return any(abs(colour - rgb(each)).max() < tolerance for each in colours)


def _loaded(load: Callable[[str], T], names: Iterable[str]) -> dict[str, T]:
    """A mistake in one of the user's files must not stop every picture from being read."""
    loaded = {}
    for name in names:
        with suppress(InputError):
            loaded[name] = load(name)
    return loaded
