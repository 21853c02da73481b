"""Which words to swipe in a timed round, and in what order."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from workbench.autoplay.session import check_seconds
from workbench.core.errors import InputError
from workbench.grid import BoardLike, Cell, Play, Plays, rules_and_words, solve
from workbench.lexicon import LIKELY, LanguageLike, LexiconLike, is_offensive

SECONDS = 75
_RARE_WORD_CHANCE = 0.5
_LEAST_CONFIDENCE = 0.5


@dataclass(frozen=True)
class Timing:
    """How long each part of a swipe takes, from 0.001 to 2 seconds. Raise them if words lose tiles.

    The defaults are those of public Word Hunt bots.

    Attributes:
        press: Seconds on a word's first tile.
        tile: Seconds on each other tile.
        gap: Seconds between words.

    Examples:
        >>> wb.autoplay.Timing(tile=0.05)
        Timing(press=0.03, tile=0.05, gap=0.075)
    """

    press: float = 0.03
    tile: float = 0.03
    gap: float = 0.075

    def __post_init__(self) -> None:
        for name, seconds in vars(self).items():
            check_seconds(f"The {name} time", seconds, 0.001, 2)

    def of(self, play: Play) -> float:
        """The seconds that a word takes, with the gap after it."""
        return self.press + self.tile * (len(play.path) - 1) + self.gap


def plan(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    seconds: float = SECONDS,
    timing: Timing | None = None,
    likely_only: bool = False,
    language: LanguageLike = None,
) -> Plays:
    """The Word Hunt words that autoplay would swipe in this time: most expected points a second first.

    Args:
        board: Typed letters, a board or a reading. Words through a reading's doubtful tiles are put off,
            or left out if the reader gives a tile under 50%.
        lexicon: A list to play as it is. With the shipped list, offensive words are left out, and a word
            beyond SCOWL's size 70 counts for half, since the game may refuse it. Risky words come last.
        seconds: The time to fill.
        timing: How long each swipe takes.
        likely_only: Leave out the words beyond size 70.
        language: The language of the game's words.

    Examples:
        >>> wb.autoplay.plan("rate xxds", ["rate", "rates", "set"], seconds=0.45).words
        ('RATES', 'RATE')
    """
    left, timing = check_seconds("The time", seconds), as_timing(timing)
    plays = ranked(board, lexicon, timing, likely_only, getattr(board, "confidence", {}), language)
    return fitted(plays, left, timing)


def as_timing(timing: Timing | None) -> Timing:
    if not isinstance(timing, Timing | None):
        raise InputError(
            f"timing is an autoplay.Timing, not {timing!r}.", "Give one such as Timing(tile=0.05)."
        )
    return timing or Timing()


def ranked(
    board: BoardLike,
    given: LexiconLike,
    timing: Timing,
    likely_only: bool,
    confidence: Mapping[Cell, float],
    language: LanguageLike = None,
) -> Plays:
    """Every word worth swiping, in order. `confidence` is the chance that each tile was read rightly.

    A list that is `given` is played as it is.
    """
    rules, lexicon = rules_and_words("wordhunt", given, language)

    def chance(play: Play) -> float:
        tiles = [confidence.get(cell, 1) for cell in play.path]
        if min(tiles) < _LEAST_CONFIDENCE or (given is None and is_offensive(play.word, lexicon.language)):
            return 0
        if (likely_only or given is None) and lexicon.rarity(play.word) > LIKELY:
            return 0 if likely_only else _RARE_WORD_CHANCE * math.prod(tiles)
        return math.prod(tiles)

    plays = solve(board, lexicon, rules=rules)
    # Rounded, so that a tiny difference in confidence doesn't scatter words of one length.
    rates = {play: round(chance(play), 1) * play.score / timing.of(play) for play in plays}
    order = sorted(filter(rates.get, plays), key=lambda play: (play.risky, -rates[play]))
    return Plays(plays.board, tuple(order), rules=plays.rules)


def fitted(plays: Plays, seconds: float, timing: Timing) -> Plays:
    """The first plays that there is time for. At the end, a short word can fit where a long one can't."""
    kept = []
    for play in plays:
        if timing.of(play) <= seconds:
            kept.append(play)
            seconds -= timing.of(play)
    return Plays(plays.board, tuple(kept), rules=plays.rules)
