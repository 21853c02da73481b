"""From rows of words to a list's entries: leaving words out, and ranking antonyms into easy and hard."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from workbench.antonemo.letters import distinct, overlap
from workbench.antonemo.pairs import Row
from workbench.antonemo.words import NOT_ENGLISH, outside_alphabet, rarity, why_dropped, why_unplayable
from workbench.lexicon import Language

Entries = dict[str, tuple[str, ...]]
"""Each word with no antonym, with one, or with its easy and its hard one."""

LOST_ITS_PAIR = "paired with a dropped word"


class Source(NamedTuple):
    """The rows that a list is made from. Those of the one-line format are ranked already."""

    rows: list[Row]
    language: Language
    is_ranked: bool = False

    def loaded(self) -> tuple[Entries, dict[str, str]]:
        """What `AntonymList.load` keeps, which is every word that can be typed; and why the rest went."""
        rows, dropped = self._screened(
            lambda word: why_unplayable(word, self.language), keeps_lone_words=True
        )
        entries = {word: tuple(others) for word, *others in rows} if self.is_ranked else self._ranked(rows)
        return entries, dropped

    def built(self, keep: frozenset[str] = frozenset()) -> tuple[Entries, dict[str, str]]:
        """What `AntonymList.build` keeps, and why the rest went."""
        rows, dropped = self._screened(
            lambda word: (why_unplayable if word in keep else why_dropped)(word, self.language),
            keeps_lone_words=False,
        )
        return self._ranked(rows), dropped

    def _screened(
        self, why_not: Callable[[str], str | None], keeps_lone_words: bool
    ) -> tuple[list[Row], dict[str, str]]:
        """The rows without the words that `why_not` has a reason against; and each word lost, with why."""
        given = [list(map(self.language.fold, row)) for row in self.rows]
        words = dict.fromkeys(word for row in given for word in row)
        reasons = {word: why for word in words if (why := why_not(word))}
        rows = []
        for word, *others in given:
            left = [other for other in others if other not in reasons]
            if word not in reasons and (left or not others or keeps_lone_words):
                rows.append([word, *left])
        kept = {word for row in rows for word in row}
        return rows, {word: reasons.get(word, LOST_ITS_PAIR) for word in words if word not in kept}

    def _ranked(self, rows: list[Row]) -> Entries:
        """Each word's antonyms of lowest and highest IOU. A word with no row gets those that name it."""
        given: dict[str, set[str]] = {}
        named: dict[str, set[str]] = {}
        for word, *others in rows:
            given.setdefault(word, set()).update(set(others) - {word})
            for other in set(others) - {word}:
                named.setdefault(other, set()).add(word)
        return {
            word: self._easy_and_hard(word, given.get(word) or named.get(word, set()))
            for word in sorted(given | named)
        }

    def _easy_and_hard(self, word: str, others: set[str]) -> tuple[str, ...]:
        if len(others) < 2:
            return tuple(others)
        by_ties = sorted(
            others, key=lambda other: (-len(distinct(other, but=word)), rarity(other, self.language), other)
        )
        easy, hard = (pick(by_ties, key=lambda other: overlap(word, other)) for pick in (min, max))
        return (easy,) if easy == hard else (easy, hard)


def dropped_summary(dropped: Mapping[str, str]) -> str:
    """How many words were left out for each reason, with an example."""
    examples = {why: word for word, why in reversed(list(dropped.items()))}
    return ", ".join(
        f"{count:,} {why}" + ("" if why == "offensive" else f" (such as {examples[why][:40].lower()!r})")
        for why, count in Counter(dropped.values()).most_common()
    )


def how_to_keep(dropped: Mapping[str, str], language: Language) -> str:
    """How to keep the words that were left out, where there is a way."""
    reasons = set(dropped.values())
    is_foreign = any(why == outside_alphabet(language) and word.isalpha() for word, why in dropped.items())
    ways = []
    if is_foreign or NOT_ENGLISH in reasons:
        ways.append("If the words are in another language, name it with --language (language=).")
    if reasons & {"too short", "plural", "name", "slang", NOT_ENGLISH}:
        ways.append("To keep a word, name it with --keep (keep=).")
    return " ".join(ways)
