"""Which words would bring a player the most points."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core.chunks import Progress
from workbench.core.options import check_limit, whole_number
from workbench.core.storage import StrPath, write_atomically
from workbench.core.wording import counted, spreadsheet_text
from workbench.grid import Rules, RulesLike, Setup, rules_and_words, survey
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, define, is_offensive
from workbench.lexicon.language import MAX_LETTERS
from workbench.practice import database
from workbench.practice.rounds import History, Round
from workbench.practice.snapshot import GameKey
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

    def only(self, shortest: int = 1, longest: int = MAX_LETTERS, obscure: bool | None = None) -> "StudyList":
        """The words of some lengths. `obscure` keeps only those that are, or only those that aren't.

        Examples:
            >>> wb.practice.what_to_learn(lexicon=["tea", "rate"], boards=500).only(longest=3).words
            ('TEA',)
        """
        lengths = range(whole_number("shortest", shortest, 1), 1 + whole_number("longest", longest, 1))
        kept = (
            each for each in self.entries if len(each.word) in lengths and obscure in (None, each.obscure)
        )
        return replace(self, entries=tuple(kept))

    def to_anki(self, path: StrPath) -> Path:
        """Write CSV that Anki imports as it is, and give the path.

        A card's back has the word's meaning, if WordNet has one, and how often it turns up.
        """
        cards = io.StringIO()
        cards.write("#separator:Comma\n#html:false\n#columns:Front,Back\n")
        for each in self.entries:
            back = filter(None, [define(each.word, self.rules.language), f"on {each.share:.1%} of boards"])
            csv.writer(cards, lineterminator="\n").writerow([each.word, spreadsheet_text("; ".join(back))])
        return write_atomically(path, cards.getvalue())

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
    rounds = recent_rounds(setup) if history is None else History(history).under(played, words.language)
    found, seen = _found_and_seen(rounds)
    surveyed = survey(boards, words, rules=played, shape=shape, seed=seed, progress=progress)
    ordinary = set(words.common().words)
    entries = (
        StudyWord(word, share, points, found.get(word, 0), seen.get(word, 0), word not in ordinary)
        for word, share, points in surveyed._by_word()
        if not setup.is_risky(word) and (lexicon is not None or not is_offensive(word, words.language))
    )
    ranked = sorted(
        (entry for entry in entries if entry.gain > 0), key=lambda entry: (-entry.gain, entry.word)
    )
    return StudyList(played, tuple(ranked))


def recent_rounds(setup: Setup) -> History:
    return database.latest(GameKey.of(setup.rules, setup.lexicon.language), 2 * _REMEMBERED)


def words_to_drill(study: StudyList, rounds: History, lexicon: Lexicon) -> list[str]:
    """First the words that earlier drills asked for in vain, then recent misses, and then the rest."""
    latest = [each for each in _recent_first_tries(rounds)[-5:] if each.kind != "drill"]
    missed = {word for each in latest for word in _missed(each)}
    # Of the hundreds of words that a round misses, only those that often come up are worth bringing back.
    brought_back = (word for word in study[:200].words if word in missed)
    setup, still_to_find = Setup(study.rules, lexicon), _drilled(rounds)[0]
    asked_for = (word for word in still_to_find if word in lexicon and not setup.is_risky(word))
    return list(dict.fromkeys([*asked_for, *brought_back, *study.words]))


def in_drill_order(words: list[str], rounds: History) -> list[str]:
    """First those that a drill asked for in vain, then new ones, and then those found longest ago."""
    still_to_find, found = _drilled(rounds)
    return sorted(words, key=lambda word: -1 if word in still_to_find else found.get(word, 0))


def _drilled(rounds: History) -> tuple[dict[str, None], dict[str, int]]:
    """The words that drills asked for: those not found since, and the rest with the round that found them."""
    still_to_find: dict[str, None] = {}
    found: dict[str, int] = {}
    for number, each in enumerate(_recent_first_tries(rounds), 1):
        still_to_find |= dict.fromkeys(each.targets)
        for word in still_to_find.keys() & each.words:
            del still_to_find[word]
            found[word] = number
    return still_to_find, found


def _recent_first_tries(rounds: History) -> list[Round]:
    """A round on a board whose words were just shown tells nothing of what the player knows."""
    return [each for each in rounds if each.kind != "again"][-_REMEMBERED:]


def _found_and_seen(rounds: History) -> tuple[Counter[str], Counter[str]]:
    """How often each word was found, and how often it was there to be found."""
    found, missed = Counter[str](), Counter[str]()
    for each in _recent_first_tries(rounds):
        found.update(each.words)
        missed.update(_missed(each))
    return found, found + missed


def _missed(played: Round) -> tuple[str, ...]:
    return () if (missed := played.missed) is None else missed.words
