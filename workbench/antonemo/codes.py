"""The text of a share code, such as JUMP-0F3K9Q2MZ7H4TD: the target, and a number in base 32 for the rest.

Saved games are kept by their code, so this format and the shipped lists' pairs can't change.
"""

import hashlib
import re
import unicodedata
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.antonemo.letters import bits
from workbench.antonemo.lists import AntonymList
from workbench.core.errors import InputError

if TYPE_CHECKING:
    from workbench.antonemo.puzzle import Puzzle

Hint = Literal["words", "antonyms"]
HINTS: tuple[Hint | None, ...] = (None, "words", "antonyms")

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no look-alikes
_LOOK_ALIKES = str.maketrans("OIL", "011")
_WIDTHS = {"letters": 64, "hard": 1, "list_hash": 20, "steps": 6, "hint": 2, "won": 1, "lost": 1}
_CHECK_BITS = 13
_LENGTH = 14  # a letter past an alphabet's 26th takes more digits
_LONGEST = 22
_CODE = re.compile(rf"\b([^\W\d_]{{1,64}})[-–]([0-9A-TV-Z]{{{_LENGTH},{_LONGEST}}})\b")


class Code(NamedTuple):
    """The target, and the number's fields. `letters` has a bit for each, and `hint` indexes `HINTS`."""

    target: str
    letters: int
    hard: int
    list_hash: int
    steps: int
    hint: int
    won: int
    lost: int

    @classmethod
    def of(
        cls,
        puzzle: "Puzzle",
        steps: int = 0,
        hinted: Hint | None = None,
        won: bool = False,
        lost: bool = False,
    ) -> "Code":
        letters = bits(puzzle.letters, puzzle.antonyms.language.alphabet)
        result = min(steps, 2 ** _WIDTHS["steps"] - 1), HINTS.index(hinted), won, lost
        return cls(puzzle.target, letters, puzzle.hard, list_hash(puzzle.antonyms), *result)

    @classmethod
    def parse(cls, text: str) -> "Code":
        """The first code in a text."""
        match = _CODE.search(unicodedata.normalize("NFC", text).upper())
        if not match:
            raise InputError(
                f"{text[:60]!r} is not a share code.", f"One is a word, a dash and {_LENGTH} characters."
            )
        target, number = match[1], 0
        for digit in match[2].translate(_LOOK_ALIKES):
            number = number << 5 | _DIGITS.index(digit)
        number, check = divmod(number, 2**_CHECK_BITS)
        is_intact, fields = check == _checksum(target, number), {}
        for name, width in reversed(_WIDTHS.items()):
            number, fields[name] = divmod(number, 2**width)
        if not is_intact or fields["hint"] >= len(HINTS):
            raise InputError(f"The code {match[0]} has a mistake in it.", "Copy it again.")
        return cls(target, **fields)

    def __str__(self) -> str:
        number = 0
        for name, width in _WIDTHS.items():
            number = number << width | getattr(self, name)
        number = number << _CHECK_BITS | _checksum(self.target, number)
        digits = "".join(_DIGITS[number >> 5 * n & 31] for n in reversed(range(_LONGEST)))
        return f"{self.target}-{digits.lstrip('0').zfill(_LENGTH)}"


def list_hash(antonyms: AntonymList) -> int:
    return int(antonyms.fingerprint, 16) % 2 ** _WIDTHS["list_hash"]


def _checksum(target: str, number: int) -> int:
    return int.from_bytes(hashlib.sha256(f"1/{target}/{number}".encode()).digest()) % 2**_CHECK_BITS
