"""Make the lists that come from WordNet, and plurals-names-slang.txt.gz. Needs Debian's `wordnet-base`.

Run: uv run python data/antonyms/build.py
"""

import gzip
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from workbench.antonemo import AntonymList, mining
from workbench.antonemo.mining import Pair
from workbench.antonemo.wordnet import WordNet
from workbench.antonemo.words import rarity, why_dropped
from workbench.lexicon import COMMON, EVERYDAY, as_language, shipped

HERE = Path(__file__).parent
WORDNET_COPYRIGHT = Path("/usr/share/doc/wordnet-base/copyright")
SMALL, MEDIUM = 500, 5_000
RAREST = 60
ENDINGS = {"a": ("ly", "ness", "er", "est"), "v": ("ing", "ed")}


def main() -> None:
    wordnet, review = WordNet(), read_review()
    licence = re.search(r"^License: WordNet3.0\n(.*?)\n\n", WORDNET_COPYRIGHT.read_text(), re.M | re.S)[1]
    (HERE / "LICENSE-wordnet").write_text(re.sub(r"(?m)^\.$", "", textwrap.dedent(licence)) + "\n")
    kinds = "".join(f"{word}\t{kind}\n" for word, kind in plurals_names_slang(wordnet))
    (HERE / "plurals-names-slang.txt.gz").write_bytes(gzip.compress(kinds.encode(), mtime=0))

    pairs = reviewed(mining.antonyms(wordnet), review)
    direct = [pair for pair in pairs if pair.link == "direct"]
    save("small", commonest(direct, SMALL, wordnet))
    save("medium", commonest([pair for pair in pairs if rarest(pair) <= COMMON], MEDIUM, wordnet))
    save("large", [*pairs, *inflected(pairs, wordnet, review)])
    unlike, misfits = both_ways(review["unlike"]), review["misfits"]
    alike = (pair for pair in mining.synonyms(wordnet) if pair[:2] not in unlike)
    save("synonyms", [pair for pair in alike if misfits.isdisjoint(pair[:2])])


def plurals_names_slang(wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """The words of the English list that are plurals, names or slang."""
    irregular = wordnet.inflections("n")
    names = {word.lower() for sense in wordnet.senses.values() for word in sense.words if not word.islower()}

    def parts(word: str) -> set[str]:
        return {sense.part for sense in wordnet.meanings.get(word, ())}

    def is_plural(word: str) -> bool:
        if word in irregular:
            return word.endswith(("s", "ren", "eet", "eeth", "ice", "eese")) or not parts(word)
        stems = {
            re.sub(ending, stem, word)
            for ending, stem in [("s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y")]
        }
        regular = not word.endswith(("ss", "us", "ics")) and any(
            parts(s) & {"n", "v"} for s in stems - {word}
        )
        men = word.endswith("men") and not parts(word) and bool(parts(word[:-3] + "man"))
        return men or word == "men" or (regular and parts(word) <= {"n"})

    for word in map(str.lower, shipped.english()[0]):
        senses = wordnet.meanings.get(word, {})
        if is_plural(word):
            yield word.upper(), "plural"
        elif sum(share for sense, share in senses.items() if wordnet.is_slang(word, sense)) > 0.9:
            yield word.upper(), "slang"
        elif word in names and not senses and rarity(word.upper()) > COMMON:
            yield word.upper(), "name"


def reviewed(found: list[Pair], review: dict[str, set[str]]) -> list[Pair]:
    added = [Pair(*pair, "direct") for pair in both_ways(review["added"]) if all(map(is_kept, pair))]
    dropped, served = both_ways(review["dropped"]), {pair.word for pair in added}

    def is_sound(pair: Pair) -> bool:
        stray = pair.word in served or pair.word in review["strays"] or pair.other in review["loose"]
        return pair[:2] not in dropped and rarest(pair) <= RAREST and (pair.link == "direct" or not stray)

    return sorted({*added, *filter(is_sound, found)})


def commonest(pairs: list[Pair], size: int, wordnet: WordNet) -> list[Pair]:
    """The pairs among `size` words: those of the commonest pairs, and direct ones before the rest."""

    def rank(pair: Pair) -> tuple[int, float, Pair]:
        uses = min(wordnet.uses.get(word.lower(), 0) for word in pair[:2])
        return rarest(pair) + (0 if pair.link == "direct" else 15), -uses, pair

    words: set[str] = set()
    for pair in sorted(pairs, key=rank):
        if len(words) < size:
            words.update(pair[:2])
    return [pair for pair in pairs if words.issuperset(pair[:2])]


def inflected(pairs: list[Pair], wordnet: WordNet, review: dict[str, set[str]]) -> Iterator[Pair]:
    """From HUGE and TINY, HUGEST and TINIEST; from OPEN and CLOSE, OPENED and CLOSED."""
    passed_over = {pair.word for pair in pairs} | review["idioms"]
    irregular_verbs = {
        base for form, base in wordnet.inflections("v").items() if not form.endswith(("ed", "ing", "s"))
    }
    for pair in pairs:
        stems = pair.word.lower(), pair.other.lower()
        senses = [wordnet.main_sense(stem) for stem in stems]
        if not all(senses) or senses[0].part != senses[1].part:
            continue
        for ending in ENDINGS.get(senses[0].part, ()):
            if ending in ("er", "est") and (pair.link != "direct" or max(map(len, stems)) > 6):
                continue
            word, other = (with_ending(stem, ending).upper() for stem in stems)
            # STRANGER and CLEANER have meanings of their own, and the past of SEE is not SEED.
            doubtful = (ending == "er" and any(is_noun(form, wordnet) for form in (word, other))) or (
                ending == "ed" and not irregular_verbs.isdisjoint(stems)
            )
            usable = all(
                rarity(form) <= (RAREST if pair.link == "direct" else EVERYDAY) and is_kept(form)
                for form in (word, other)
            )
            if usable and not doubtful and word not in passed_over and other not in review["idioms"]:
                yield Pair(word, other, "inflected")


def is_kept(word: str) -> bool:
    return not why_dropped(word, as_language(None))


def is_noun(word: str, wordnet: WordNet) -> bool:
    return any(sense.part == "n" for sense in wordnet.meanings.get(word.lower(), ()))


def with_ending(stem: str, ending: str) -> str:
    if ending != "ing" and re.search("[^aeiou]y$", stem):
        return f"{stem[:-1]}i{ending}"
    if ending == "ly":
        return re.sub("(?<=[^aeiou])le$|(?<=l)l$", "", re.sub("ic$", "ical", stem)) + ending
    if ending == "ness":
        return stem + ending
    if re.fullmatch("(un)?[^aeiou]*[aeiou][^aeiouwxy]|.*[^i]mit", stem):
        return stem + stem[-1] + ending
    return re.sub("(?<!e)e$" if ending == "ing" else "e$", "", stem) + ending


def rarest(pair: Pair) -> int:
    return max(rarity(pair.word), rarity(pair.other))


def both_ways(pairs: set[str]) -> set[tuple[str, ...]]:
    return {tuple(pair.split("/")[::way]) for pair in pairs for way in (1, -1)}


def read_review() -> dict[str, set[str]]:
    """The entries of review.txt in upper case, by section."""
    _, *parts = re.split(r"(?m)^== (.+) ==$", re.sub("#.*", "", (HERE / "review.txt").read_text()))
    return {name: set(body.upper().split()) for name, body in zip(parts[::2], parts[1::2], strict=True)}


def save(name: str, pairs: list[Pair]) -> None:
    antonyms = AntonymList.build([pair[:2] for pair in pairs], name=name)
    antonyms.save(HERE / f"{name}.txt")
    print(antonyms)


if __name__ == "__main__":
    main()
