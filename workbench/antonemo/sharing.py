"""Share codes, such as JUMP-0F3K9Q2MZ7H4TD: the target, and a number in base 32 for all the rest."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.antonemo.game import HINT_COSTS, Game, Hint, describe
from workbench.antonemo.letters import bits, spelled
from workbench.antonemo.lists import LISTS, AntonymList, AntonymsLike, as_antonyms, same_pairs
from workbench.antonemo.puzzle import Puzzle
from workbench.core.errors import InputError
from workbench.lexicon import LanguageLike

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no look-alikes
_LOOK_ALIKES = str.maketrans("OIL", "011")
_WIDTHS = {"letters": 32, "hard": 1, "list": 20, "steps": 6, "hint": 2, "won": 1, "lost": 1}
_CHECK_BITS = 13
_LENGTH = 14  # a letter past an alphabet's 26th takes a digit or two more
_CODE = re.compile(rf"\b([^\W\d_]{{1,64}})[-–]([0-9A-TV-Z]{{{_LENGTH},{_LENGTH + 2}}})\b")
_HINTS = list(HINT_COSTS)
_MAX_STEPS = 2 ** _WIDTHS["steps"] - 1


@dataclass(frozen=True, repr=False)
class Shared:
    """What a code holds: a puzzle, and its sender's result if they finished it."""

    puzzle: Puzzle
    steps: int = 0
    hinted: Hint | None = None
    won: bool = False
    lost: bool = False

    @property
    def result(self) -> str | None:
        over = self.won or self.lost
        return describe(self.puzzle, self.steps, self.hinted, self.won, self.lost) if over else None

    @property
    def code(self) -> str:
        puzzle, number = self.puzzle, 0
        fields = (
            bits(puzzle.letters, puzzle.antonyms.language.alphabet),
            puzzle.hard,
            _mark(puzzle.antonyms),
            self.steps,
            _HINTS.index(self.hinted),
        )
        for value, width in zip((*fields, self.won, self.lost), _WIDTHS.values(), strict=True):
            number = number << width | value
        number = number << _CHECK_BITS | _check(puzzle.target, number)
        digits = "".join(_DIGITS[number >> 5 * n & 31] for n in reversed(range(_LENGTH + 2)))
        return f"{puzzle.target}-{digits.lstrip('0').zfill(_LENGTH)}"

    def __repr__(self) -> str:
        puzzle = self.puzzle
        return f"<Shared {puzzle.letters} to {puzzle.target}, {puzzle.setting}: {self.result or 'no result'}>"

    def _repr_svg_(self) -> str:
        from workbench.antonemo.draw.game import draw_game

        return str(draw_game(Game(self.puzzle), self.result and f"The sender {self.result}"))


def code_of(game: Game) -> str:
    if not game.over:
        return Shared(game.puzzle).code
    return Shared(game.puzzle, min(len(game.steps), _MAX_STEPS), game.hinted, game.won, game.lost).code


def message(game: Game) -> str:
    """A line to send to a friend: the code, and the result if the game is over."""
    puzzle = game.puzzle
    return f"{game.code} {puzzle.title}, {puzzle.setting}: {game.result}" if game.over else game.code


def decode(code: str, antonyms: AntonymsLike = None, *, language: LanguageLike = None) -> Shared:
    """The puzzle and result in a code, or in a message that holds one. A shipped list is found by itself.

    `antonyms` is the sender's list, if it is one of their own, or the pairs that they built it from.

    >>> wb.antonemo.decode("AWFUL-0CC5A3CNJ005QQ").puzzle.antonyms.name
    'medium'
    """
    match = _CODE.search(unicodedata.normalize("NFC", str(code)).upper())
    if not match:
        raise InputError(
            f"{str(code)[:60]!r} is not a share code.", f"One is a word, a dash and {_LENGTH} characters."
        )
    target, number = match[1], 0
    for digit in match[2].translate(_LOOK_ALIKES):
        number = number << 5 | _DIGITS.index(digit)
    number, check = divmod(number, 2**_CHECK_BITS)
    is_whole = check == _check(target, number)
    fields = {}
    for name, width in reversed(_WIDTHS.items()):
        number, fields[name] = divmod(number, 2**width)
    if not is_whole or fields["hint"] >= len(_HINTS):
        raise InputError(f"The code {match[0]} has a mistake in it.", "Copy it again.")
    antonyms = _list_marked(fields["list"], None if antonyms is None else as_antonyms(antonyms, language))
    letters = spelled(fields["letters"], antonyms.language.alphabet)
    puzzle = Puzzle.custom(letters, target, antonyms, hard=bool(fields["hard"]))
    return Shared(puzzle, fields["steps"], _HINTS[fields["hint"]], bool(fields["won"]), bool(fields["lost"]))


def _list_marked(mark: int, given: AntonymList | None) -> AntonymList:
    def candidates() -> Iterator[AntonymList]:
        yield from same_pairs(given) if given else ()
        yield from map(AntonymList.load, LISTS)

    if found := next((antonyms for antonyms in candidates() if _mark(antonyms) == mark), None):
        return found
    ours = given.name if given and given.name not in LISTS else "any that is shipped"
    raise InputError(
        f"This code was made with a different list from {ours}.",
        "Ask the sender for their list's file, and name it, with its language unless that is English.",
    )


def _mark(antonyms: AntonymList) -> int:
    return int(antonyms.fingerprint, 16) % 2 ** _WIDTHS["list"]


def _check(target: str, number: int) -> int:
    return int.from_bytes(hashlib.sha256(f"1/{target}/{number}".encode()).digest()) % 2**_CHECK_BITS
