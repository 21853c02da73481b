"""Sending a puzzle and a result to a friend, and opening what one was sent."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.antonemo.codes import HINTS, Code, Hint, list_hash
from workbench.antonemo.draw.game import draw_game
from workbench.antonemo.game import Game, describe_result
from workbench.antonemo.letters import spelled
from workbench.antonemo.lists import LISTS, AntonymList, AntonymsLike, as_antonyms, remade
from workbench.antonemo.puzzle import Puzzle
from workbench.core.errors import InputError
from workbench.lexicon import LanguageLike


@dataclass(frozen=True, repr=False)
class Shared:
    """What a share code holds: a puzzle, and its sender's result if they finished it.

    Attributes:
        puzzle: The puzzle.
        steps: How many steps the sender took.
        hinted: The dearest hint that they took: "words", "antonyms" or None.
        won: Whether they won.
        lost: Whether they gave up.
    """

    puzzle: Puzzle
    steps: int = 0
    hinted: Hint | None = None
    won: bool = False
    lost: bool = False

    @property
    def result(self) -> str | None:
        """The sender's result in words, or None if they had not finished."""
        over = self.won or self.lost
        return describe_result(self.puzzle, self.steps, self.hinted, self.won, self.lost) if over else None

    @property
    def code(self) -> str:
        """The share code."""
        return str(Code.of(self.puzzle, self.steps, self.hinted, self.won, self.lost))

    def __repr__(self) -> str:
        puzzle = self.puzzle
        return f"<Shared {puzzle.letters} to {puzzle.target}, {puzzle.setting}: {self.result or 'no result'}>"

    def _repr_svg_(self) -> str:
        note = f"The sender {self.result}" if self.result else f"par {self.puzzle.par}"
        return str(draw_game(self.puzzle, note))


def message(game: Game) -> str:
    """A line to send to a friend: the code, and the result if the game is over."""
    puzzle = game.puzzle
    return f"{game.code} {puzzle.title}, {puzzle.setting}: {game.result}" if game.over else game.code


def decode(code: str, antonyms: AntonymsLike = None, *, language: LanguageLike = None) -> Shared:
    """The puzzle and the result in a share code. A code finds its own list, if that is a shipped one.

    A code is the target and 14 characters, or up to 16 in an alphabet of over 26 letters. It is not signed,
    so it doesn't prove a result.

    Args:
        code: The code, or a message that holds it.
        antonyms: The sender's list, if it is their own: its file, or the pairs that it was built from.
            If it was built with `keep`, only the file will do.
        language: The language of that list, if it is not English.

    Raises:
        InputError: If the code has a mistake in it, or was made with another list.

    Examples:
        >>> wb.antonemo.decode("AWFUL-0CC5A3CNJ005QQ").puzzle.antonyms.name
        'medium'
    """
    parsed = Code.parse(str(code))
    antonyms = _find_list(parsed, None if antonyms is None else as_antonyms(antonyms, language))
    letters = spelled(parsed.letters, antonyms.language.alphabet)
    puzzle = Puzzle.custom(letters, parsed.target, antonyms, hard=bool(parsed.hard))
    return Shared(puzzle, parsed.steps, HINTS[parsed.hint], bool(parsed.won), bool(parsed.lost))


def _find_list(code: Code, given: AntonymList | None) -> AntonymList:
    def candidates() -> Iterator[AntonymList]:
        yield from [given] if given else ()
        yield from map(AntonymList.load, LISTS)
        yield from remade(given) if given else ()

    if found := next((antonyms for antonyms in candidates() if list_hash(antonyms) == code.list_hash), None):
        return found
    ours = given.name if given and given.name not in LISTS else "any that is shipped"
    raise InputError(
        f"This code was made with a different list from {ours}.",
        "Ask the sender for their list's file, and name it, with its language if the file doesn't.",
    )
