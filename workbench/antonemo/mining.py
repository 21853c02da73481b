"""Finding in WordNet the pairs that a player would accept.

WordNet links senses, and most words have rare ones: it opposes DOVE to HAWK and GREEN to RIPE. So a link
counts only for the share of each word's use that it covers, and the looser the link, the more it needs.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from workbench.antonemo.wordnet import ANTONYM, SIMILAR, Sense, WordNet
from workbench.antonemo.words import rarity, why_dropped
from workbench.lexicon import COMMON, EVERYDAY, LIKELY, as_language

_KNOWN_SENSE = 0.1
_USUAL_SENSE = 0.25
_MAIN_SENSE = 0.5
_CLEAR_SENSE = 0.6
_NEGATIONS = ("un", "in", "im", "il", "ir", "dis", "non")


class Pair(NamedTuple):
    """A word, what playing it gives, and the kind of link that joins them."""

    word: str
    other: str
    link: str


def antonyms(wordnet: WordNet) -> list[Pair]:
    """Direct antonyms; for a word with none, those of its synonyms or of the adjective that it is like."""
    direct = list(_direct(wordnet))
    has_direct = {pair.word for pair in direct}
    indirect = [pair for pair in _indirect(wordnet, direct) if pair.word not in has_direct]
    return _usable(wordnet, [*direct, *indirect])


def synonyms(wordnet: WordNet) -> list[Pair]:
    """Common words that are mostly used in the same sense, and are not two forms of one word."""
    pairs = [
        Pair(word, other, "synonym")
        for sense in wordnet.senses.values()
        for word, other in permutations(_words_meaning(wordnet, sense, _CLEAR_SENSE), 2)
        if rarity(word.upper()) <= COMMON
        and rarity(other.upper()) <= EVERYDAY
        and not _are_related_forms(word, other)
    ]
    return _usable(wordnet, pairs)


def _direct(wordnet: WordNet) -> Iterator[Pair]:
    covered: dict[tuple[str, str], float] = defaultdict(float)
    for sense in wordnet.senses.values():
        if not _is_one_of_three(wordnet, sense):
            for link in sense.links:
                if link.symbol == ANTONYM:
                    word, other = (
                        sense.words[link.source - 1],
                        wordnet.senses[link.sense].words[link.target - 1],
                    )
                    covered[word, other] += wordnet.share(word, sense)
    for (word, other), share in covered.items():
        if _negates(word, other) or min(share, covered.get((other, word), 0)) >= _KNOWN_SENSE:
            yield Pair(word, other, "direct")
    for word, senses in wordnet.meanings.items():
        for stem in (word.removeprefix(prefix) for prefix in _NEGATIONS if word.startswith(prefix)):
            if any(re.match(rf"not {re.escape(stem)}\b", sense.definition) for sense in senses):
                yield from (Pair(word, stem, "direct"), Pair(stem, word, "direct"))


def _indirect(wordnet: WordNet, direct: list[Pair]) -> Iterator[Pair]:
    direct_pairs = {(pair.word, pair.other) for pair in direct}
    for head in wordnet.senses.values():
        opposites = [
            other
            for opposed in wordnet.linked(head, ANTONYM)
            for other in _words_meaning(wordnet, opposed, _USUAL_SENSE)
            if rarity(other.upper()) <= COMMON and any((word, other) in direct_pairs for word in head.words)
        ]
        for other in opposites:
            yield from (Pair(word, other, "shared") for word in _words_meaning(wordnet, head, _MAIN_SENSE))
            for satellite in wordnet.linked(head, SIMILAR):
                # A long definition adds much to the head's meaning, which its antonym doesn't oppose.
                if len(satellite.definition.split()) <= 12:
                    yield from (
                        Pair(word, other, "similar")
                        for word in _words_meaning(wordnet, satellite, _MAIN_SENSE)
                    )


def _words_meaning(wordnet: WordNet, sense: Sense, share: float) -> list[str]:
    """The words for which a sense has at least this share."""
    return [w for w in sense.words if wordnet.share(w, sense) >= share and not wordnet.is_slang(w, sense)]


def _is_one_of_three(wordnet: WordNet, sense: Sense) -> bool:
    """SOLID, LIQUID and GASEOUS all point at each other: they are alternatives, not opposites."""
    others = set(wordnet.linked(sense, ANTONYM))
    return any(others.intersection(wordnet.linked(other, ANTONYM)) for other in others)


def _negates(word: str, other: str) -> bool:
    return any(prefix + word == other or prefix + other == word for prefix in _NEGATIONS)


def _are_related_forms(word: str, other: str) -> bool:
    return word[:3] == other[:3] or word in other or other in word or word[2:] == other[2:]


def _usable(wordnet: WordNet, pairs: list[Pair]) -> list[Pair]:
    """The pairs of known words, once each, in upper case and one spelling."""

    def is_usable(word: str) -> bool:
        american = re.sub("(?<=..)our", "or", re.sub("(?<=..[iy])s(?=e|ing|ation)", "z", word))
        british = american != word and any(
            american in sense.words for sense in wordnet.meanings.get(word, ())
        )
        return (
            word in wordnet.meanings
            and not british
            and not why_dropped(word.upper(), as_language(None))
            and rarity(word.upper()) <= LIKELY
        )

    kept: dict[tuple[str, str], Pair] = {}
    for word, other, link in pairs:
        if word != other and is_usable(word) and is_usable(other):
            kept.setdefault((word, other), Pair(word.upper(), other.upper(), link))
    return sorted(kept.values())
