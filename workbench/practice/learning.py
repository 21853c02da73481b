"""Which words would bring a player the most points."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core.chunks import Progress
from workbench.core.options import check_limit
from workbench.core.wording import counted
from workbench.grid import Rules, RulesLike, Setup, rules_and_words, solve, survey
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, define, is_offensive
from workbench.practice.history_file import kept_rounds
from workbench.practice.rounds import History, Round
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    import pandas as pd

BOARDS = 20_000
_STEM = 4
_REMEMBERED = 500  # rounds


class StudyWord(NamedTuple):
    """A word to learn.

    Attributes:
        word: The word.
        share: The share of the boards that hold it.
        points: What it is worth on a mean board.
        found: How often you found it, in your last 500 rounds.
        seen: How often it was there to be found.
        obscure: Whether few players know it.
    """

    word: str
    share: float
    points: float
    found: int
    seen: int
    obscure: bool

    @property
    def missed_share(self) -> float:
        """The share of its chances that you missed. A word that you have never met counts as missed."""
        return 1 - self.found / self.seen if self.seen else 1

    @property
    def gain(self) -> float:
        """The points a round that always finding it would add."""
        return self.points * self.missed_share


class Worth(NamedTuple):
    """What some words would add to a mean round.

    It is an upper bound: it supposes that you see each word whenever it is there, and have time to swipe it.

    Attributes:
        learnt: How many words are learnt.
        words: The words that they add to a round.
        points: The points that they add.
    """

    learnt: int
    words: float
    points: float

    def __repr__(self) -> str:
        points = f"{self.points:,.0f}" if self.points >= 100 else f"{self.points:.1f}"
        added = f"{self.words:.1f} words and {points} points"
        return f"Learning {counted(self.learnt, 'word')} adds up to {added} to a mean round."


@dataclass(frozen=True, repr=False)
class StudyList(Tabular):
    """Words by the points that they would add, most first. Index it by place or by slice.

    Attributes:
        rules: The rules that were surveyed.
        entries: Each word with its figures.
    """

    rules: Rules
    entries: tuple[StudyWord, ...]

    @property
    def words(self) -> tuple[str, ...]:
        """The words alone."""
        return tuple(entry.word for entry in self.entries)

    def worth(self, count: int = 100) -> Worth:
        """What the first words add to a round."""
        top = self.entries[: check_limit(count)]
        return Worth(
            len(top), sum(each.share * each.missed_share for each in top), sum(each.gain for each in top)
        )

    def families(self) -> "pd.DataFrame":
        """The words grouped by their first four letters, which are found together: RATE, RATED, RATES."""
        groups: dict[str, list[StudyWord]] = {}
        for entry in self.entries:
            groups.setdefault(entry.word[:_STEM], []).append(entry)
        rows = [
            (stem, sum(each.gain for each in group), len(group), " ".join(each.word for each in group))
            for stem, group in groups.items()
        ]
        return Table(["stem", "gain", "count", "words"], sorted(rows, key=lambda row: -row[1])).to_pandas()

    def _table(self) -> Table:
        return Table([*StudyWord._fields, "gain"], ((*entry, entry.gain) for entry in self.entries))

    def _summary(self) -> Table:
        rows = (
            (
                entry.word,
                f"{entry.share:.1%}",
                entry.seen > 0 and f"{entry.found} of {entry.seen}",
                entry.gain,
                entry.obscure,
                define(entry.word, self.rules.language),
            )
            for entry in self.entries
        )
        columns = ["word", "on boards", "you found", "points a round", "obscure", "meaning"]
        return Table(columns, rows, f"{counted(len(self), 'word')} to learn", 15)

    def __getitem__(self, key: Any) -> Any:
        return replace(self, entries=self.entries[key]) if isinstance(key, slice) else self.entries[key]

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'word')} to learn: {', '.join(self[:3].words)}>"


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
    """Rank words by the points that they bring on a dealt board, less the share that you find already.

    With a shipped list, no offensive word is suggested, nor one that the game is likely to refuse.

    Args:
        rules: As for `wb.solve`.
        lexicon: As for `wb.solve`.
        language: As for `wb.solve`.
        shape: As for `wb.deal`.
        history: The rounds that show what you find. The default is your own.
        common: As for `wb.solve`.
        boards: How many boards to survey.
        seed: As for `wb.deal`.
        progress: As for `wb.total_scores`.

    Examples:
        >>> wb.practice.what_to_learn(lexicon=["tea", "quiz", "rate"], boards=500).words
        ('RATE', 'TEA')
    """
    played, words = setup = rules_and_words(rules, lexicon, language, common=common)
    rounds = History(kept_rounds() if history is None else history).under(played, words.language)
    found, seen = _found_and_seen(rounds, played, words)
    surveyed = survey(boards, words, rules=played, shape=shape, seed=seed, progress=progress).words()
    ordinary = set(words.common().words)
    entries = (
        StudyWord(word, share, points, found.get(word, 0), seen.get(word, 0), word not in ordinary)
        for word, share, points in surveyed.itertuples(index=False)
        if not setup.is_risky(word) and (lexicon is not None or not is_offensive(word, words.language))
    )
    ranked = sorted(
        (entry for entry in entries if entry.gain > 0), key=lambda entry: (-entry.gain, entry.word)
    )
    return StudyList(played, tuple(ranked))


def words_to_drill(study: StudyList, rounds: History, lexicon: Lexicon) -> list[str]:
    """First the words that earlier drills asked for in vain, then recent misses, and then the rest."""
    still_to_find: dict[str, None] = {}
    for each in _recent_first_tries(rounds):
        still_to_find = {word: None for word in (*still_to_find, *each.targets) if word not in each.words}
    latest = [each for each in _recent_first_tries(rounds)[-5:] if each.kind != "drill"]
    missed = {word for each in latest for word in _missed(each, study.rules, lexicon)}
    # Of the hundreds of words that a round misses, only those that often come up are worth bringing back.
    brought_back = (word for word in study[:200].words if word in missed)
    setup = Setup(study.rules, lexicon)
    asked_for = (word for word in still_to_find if word in lexicon and not setup.is_risky(word))
    return list(dict.fromkeys([*asked_for, *brought_back, *study.words]))


def _recent_first_tries(rounds: History) -> list[Round]:
    """A round on a board whose words were just shown tells nothing of what the player knows."""
    return [each for each in rounds if each.kind != "again"][-_REMEMBERED:]


def _found_and_seen(rounds: History, rules: Rules, lexicon: Lexicon) -> tuple[Counter[str], Counter[str]]:
    """How often each word was found, and how often it was there to be found."""
    found, missed = Counter[str](), Counter[str]()
    for each in _recent_first_tries(rounds):
        found.update(each.words)
        missed.update(_missed(each, rules, lexicon))
    return found, found + missed


def _missed(played: Round, rules: Rules, lexicon: Lexicon) -> Iterable[str]:
    """By this lexicon, where `Round.missed` goes by the shipped one, which a language may lack."""
    if played.board is None:
        return ()
    return filter(played.has_missed, solve(played.board, lexicon, rules=replace(rules, qu=False)).words)
