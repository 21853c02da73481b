"""How many words are left to find, without saying which."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.lexicon import split_words
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    from workbench.grid.plays import Play, Plays

K = TypeVar("K", int, str)


class WordCount(NamedTuple):
    """A number of words. The obscure ones are apart, since a game such as Squaredle doesn't ask for them.

    Attributes:
        common: How many are known to most players.
        obscure: How many are not.
    """

    common: int
    obscure: int


@dataclass(frozen=True, repr=False)
class Hints(Tabular):
    """What `Plays.hints` gives: counts of the words that are still to be found. It holds none of them.

    Attributes:
        by_length: The words left of each length that the board has.
        by_letter: The words left that start with each letter.
        found: How many of the board's words have been found.
        unknown: The words that were given as found, but are not among the board's.
    """

    by_length: dict[int, WordCount]
    by_letter: dict[str, WordCount]
    found: int
    unknown: tuple[str, ...]

    @property
    def left(self) -> WordCount:
        """The words left in all."""
        counts = self.by_length.values()
        return WordCount(sum(each.common for each in counts), sum(each.obscure for each in counts))

    @property
    def caption(self) -> str:
        """Such as "2 found, 12 words left, and 30 obscure. Not among the board's words: DOG"."""
        obscure = f", and {self.left.obscure:,} obscure" if self.left.obscure else ""
        unknown = f". Not among the board's words: {', '.join(self.unknown)}" if self.unknown else ""
        return f"{self.found:,} found, {counted(self.left.common, 'word')} left{obscure}{unknown}"

    def _table(self) -> Table:
        lengths = ((counted(length, "letter"), *count) for length, count in self.by_length.items())
        letters = ((f"starting with {letter}", *count) for letter, count in self.by_letter.items())
        return Table(["words_left", *WordCount._fields], [*lengths, *letters], self.caption)

    def __repr__(self) -> str:
        return f"<{self.caption}>"


def hints_for(plays: "Plays", found: "str | Iterable[str | Play]") -> Hints:
    given = dict.fromkeys(map(plays.rules.language.fold, _words_in(found)))

    def count_by(key: Callable[[str], K]) -> dict[K, WordCount]:
        left = Counter((key(play.word), play.obscure) for play in plays if play.word not in given)
        keys = sorted(set(map(key, plays.words)))
        return {each: WordCount(left[each, False], left[each, True]) for each in keys}

    listed = set(plays.words)
    unknown = tuple(word for word in given if word not in listed)
    return Hints(count_by(len), count_by(lambda word: word[0]), len(given) - len(unknown), unknown)


def hints_as_json(hints: Hints) -> dict[str, Any]:
    """What `workbench solve --hints --json` prints."""
    return {
        "left": hints.left._asdict(),
        "by_length": [{"length": length, **count._asdict()} for length, count in hints.by_length.items()],
        "by_letter": [{"letter": letter, **count._asdict()} for letter, count in hints.by_letter.items()],
        "found": hints.found,
        "unknown": hints.unknown,
    }


def _words_in(found: object) -> list[str]:
    is_one = isinstance(found, str) or hasattr(found, "word")
    entries = found if isinstance(found, Iterable) and not is_one else [found]
    texts: list[Any] = [getattr(entry, "word", entry) for entry in entries]
    if strays := [text for text in texts if not isinstance(text, str)]:
        raise InputError(f"A found word is text, not {strays[0]!r}.", "Give words, as in 'cat dog'.")
    return split_words(*texts, may_be_empty=True)
