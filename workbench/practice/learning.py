"""Which words would bring a player the most points."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core.chunks import Progress
from workbench.core.options import check_limit
from workbench.core.wording import counted
from workbench.grid import Rules, RulesLike, rules_and_words, solve, survey
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, is_offensive
from workbench.practice.progress import History
from workbench.practice.rounds import Round, kept_rounds

if TYPE_CHECKING:
    import pandas as pd

BOARDS = 20_000
_STEM = 4
_SURVEYED = ("word", "share", "points")
_REMEMBERED = 500  # rounds


class StudyWord(NamedTuple):
    """`share` of the boards hold the word, for `points` a round. It was `found` of the times `seen`."""

    word: str
    share: float
    points: float
    found: int
    seen: int
    obscure: bool

    @property
    def missed_share(self) -> float:
        return 1 - self.found / self.seen if self.seen else 1

    @property
    def gain(self) -> float:
        """The points a round that always finding it would add."""
        return self.points * self.missed_share


class Worth(NamedTuple):
    """What some words would add to a mean round, if each were found whenever it is on the board."""

    learnt: int
    words: float
    points: float

    def __repr__(self) -> str:
        points = f"{self.points:,.0f}" if self.points >= 100 else f"{self.points:.1f}"
        added = f"{self.words:.1f} words and {points} points"
        return f"Learning {counted(self.learnt, 'word')} adds up to {added} to a mean round."


@dataclass(frozen=True, repr=False)
class StudyList:
    """Words by the points that they would add, most first. Index it by place or by slice."""

    rules: Rules
    entries: tuple[StudyWord, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(entry.word for entry in self.entries)

    def worth(self, count: int = 100) -> Worth:
        """What the first words add to a round."""
        top = self.entries[: check_limit(count)]
        return Worth(
            len(top), sum(each.share * each.missed_share for each in top), sum(each.gain for each in top)
        )

    def families(self) -> "pd.DataFrame":
        """The words grouped by their first four letters, which are found together: RATE, RATED, RATES."""
        import pandas as pd

        groups: dict[str, list[StudyWord]] = {}
        for entry in self.entries:
            groups.setdefault(entry.word[:_STEM], []).append(entry)
        rows = [
            (stem, sum(each.gain for each in group), len(group), " ".join(each.word for each in group))
            for stem, group in groups.items()
        ]
        return pd.DataFrame(sorted(rows, key=lambda row: -row[1]), columns=["stem", "gain", "count", "words"])

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        frame = pd.DataFrame(list(self.entries), columns=StudyWord._fields)
        return frame.assign(gain=[entry.gain for entry in self.entries])

    def __getitem__(self, key: Any) -> Any:
        return replace(self, entries=self.entries[key]) if isinstance(key, slice) else self.entries[key]

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'word')} to learn: {', '.join(self[:3].words)}>"

    def _repr_html_(self) -> str:
        from workbench.practice.draw import study_table

        return study_table(self)


def what_to_learn(
    rules: RulesLike = None,
    lexicon: LexiconLike = None,
    *,
    language: LanguageLike = None,
    shape: str | None = None,
    history: Iterable[Round] | None = None,
    common: bool = False,
    boards: int = BOARDS,
    seed: int | None = 0,
    progress: Progress | bool = False,
) -> StudyList:
    """Rank words by the points that they bring on a realistic board, less the share that you find already.

    rules, lexicon, language, common  as for `wb.solve`
    shape, seed  as for `wb.deal`
    history      the rounds that show what you find; the default is your own
    boards       how many boards to survey

    >>> wb.practice.what_to_learn(lexicon=["tea", "quiz", "rate"], boards=500).words
    ('RATE', 'TEA')
    """
    played, words = rules_and_words(rules, lexicon, language, common=common)
    rounds = History(kept_rounds() if history is None else history).under(played, words.language)
    found, seen = _record(rounds, played, words)
    surveyed = survey(boards, words, rules=played, shape=shape, seed=seed, progress=progress).words()
    ordinary = set(words.common().words)
    entries = (
        StudyWord(word, share, points, found.get(word, 0), seen.get(word, 0), word not in ordinary)
        for word, share, points in zip(*(surveyed[name].tolist() for name in _SURVEYED), strict=True)
        if lexicon is not None or not is_offensive(word, words.language)
    )
    ranked = sorted(
        (entry for entry in entries if entry.gain > 0), key=lambda entry: (-entry.gain, entry.word)
    )
    return StudyList(played, tuple(ranked))


def words_to_drill(study: StudyList, rounds: History, lexicon: Lexicon) -> list[str]:
    """First what a drill asked for in vain, then what the last rounds' boards held, and then the rest."""
    owed: dict[str, None] = {}
    for each in _telling(rounds):
        owed = {word: None for word in (*owed, *each.targets) if word not in each.words}
    latest = [each for each in _telling(rounds)[-5:] if each.kind != "drill"]
    missed = {word for each in latest for word in _missed(each, study.rules, lexicon)}
    # Of the hundreds of words that a round misses, only those that often come up are worth bringing back.
    brought_back = (word for word in study[:200].words if word in missed)
    return list(dict.fromkeys([*filter(lexicon.__contains__, owed), *brought_back, *study.words]))


def _telling(rounds: History) -> list[Round]:
    """A round on a board whose words were just shown tells nothing of what the player knows."""
    return [each for each in rounds if each.kind != "again"][-_REMEMBERED:]


def _record(rounds: History, rules: Rules, lexicon: Lexicon) -> tuple[Counter[str], Counter[str]]:
    """How often each word was found, and how often it was there to be found."""
    found, missed = Counter[str](), Counter[str]()
    for each in _telling(rounds):
        found.update(each.words)
        missed.update(_missed(each, rules, lexicon))
    return found, found + missed


def _missed(played: Round, rules: Rules, lexicon: Lexicon) -> Iterable[str]:
    """By this lexicon, where `Round.missed` goes by the shipped one, which a language may lack."""
    return filter(played.has_missed, solve(played.board, lexicon, rules=rules).words) if played.board else ()
