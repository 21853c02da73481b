"""Make everyday.txt from everyday-pairs.txt, the medium list and the shipped English words.

Run: uv run python data/antonyms/everyday.py
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from workbench.antonemo import AntonymList
from workbench.antonemo.words import rarity
from workbench.lexicon import COMMON, EVERYDAY, is_offensive, shipped

HERE = Path(__file__).parent
FREQUENT = 20
SHORT = 5
"""A word with no opposite is listed if it is frequent, or if it is everyday and this short."""

Pair = tuple[str, str]


def main() -> None:
    sections = read_sections()
    written = {name: list(pairs_of(sections[name])) for name in ("verbs", "nouns", "adjectives", "others")}
    irregular = {verb: forms for verb, *forms in (entry.split("/") for entry in sections["irregular verbs"])}
    inflected = [
        *with_endings(written["nouns"], ["S"]),
        *with_endings(written["verbs"], ["S", "ING"]),
        *past_tenses(written["verbs"], irregular),
        *with_endings(written["adjectives"], ["ER", "EST"]),
    ]
    dropped = set(pairs_of(sections["dropped"]))
    # A word takes its opposites from the first of these that has any for it.
    sources = [
        [pair for pairs in written.values() for pair in pairs],
        [(a, b) for a, b in inflected if rarity(a) <= EVERYDAY and rarity(b) <= COMMON],
        mutual_pairs(AntonymList.load("medium")),
    ]
    antonyms: dict[str, list[str]] = {word: [] for word in lone_words()}
    for pairs in reversed(sources):
        antonyms |= by_word(
            pair for pair in pairs if pair not in dropped and not any(map(is_offensive, pair))
        )
    built = AntonymList.build(antonyms, name="everyday", keep=chain(antonyms, *antonyms.values()))
    built.save(HERE / "everyday.txt")
    print(built, f"{sum(map(bool, built.mode().values())):,} with an opposite")


def read_sections() -> dict[str, list[str]]:
    text = re.sub("#.*", "", (HERE / "everyday-pairs.txt").read_text())
    _, *parts = re.split(r"(?m)^== (.+) ==$", text)
    return {name: body.upper().split() for name, body in zip(parts[::2], parts[1::2], strict=True)}


def pairs_of(entries: list[str]) -> Iterator[Pair]:
    for entry in entries:
        word, other = re.split("[/>]", entry)
        yield from [(word, other), (other, word)] if "/" in entry else [(word, other)]


def with_endings(pairs: list[Pair], endings: list[str]) -> Iterator[Pair]:
    return ((inflect(word, end), inflect(other, end)) for word, other in pairs for end in endings)


def past_tenses(pairs: list[Pair], irregular: dict[str, list[str]]) -> Iterator[Pair]:
    for pair in pairs:
        (past, participle), (other_past, other_participle) = (
            irregular.get(verb, [inflect(verb, "ED")] * 2) for verb in pair
        )
        if past != pair[0]:
            yield past, other_past
        if participle not in (past, pair[0]):
            yield participle, other_participle


def inflect(stem: str, ending: str) -> str:
    """The commonest of the spellings that the word could have with this ending."""
    if ending == "S":
        forms = [re.sub("(?<=[^AEIOU])Y$", "IE", stem) + ("ES" if re.search("(S|X|SH|CH|O)$", stem) else "S")]
    elif stem.endswith("E"):
        forms = [stem + ending, stem[:-1] + ending, stem[:-2] + "Y" + ending][ending != "ING" :]
    elif re.search("[^AEIOU]Y$", stem) and ending != "ING":
        forms = [stem[:-1] + "I" + ending]
    else:
        forms = [stem + stem[-1] + ending, stem + ending]
    return min(forms, key=rarity)


def mutual_pairs(antonyms: AntonymList) -> list[Pair]:
    """The pairs of everyday words that give each other. Those that hold one way are often loose."""
    pairs = {(word, other) for hard in (False, True) for word, other in antonyms.mode(hard).items() if other}
    return sorted(pair for pair in pairs if pair[::-1] in pairs and max(map(rarity, pair)) <= EVERYDAY)


def lone_words() -> Iterator[str]:
    for word, rank in zip(*shipped.english(), strict=True):
        if (rank <= FREQUENT or (rank <= EVERYDAY and len(word) <= SHORT)) and not is_offensive(word):
            yield word


def by_word(pairs: Iterable[Pair]) -> dict[str, list[str]]:
    antonyms = defaultdict(list)
    for word, other in pairs:
        antonyms[word].append(other)
    return antonyms


if __name__ == "__main__":
    main()
