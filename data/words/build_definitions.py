"""Make definitions.txt.xz, for the words of the English list. Needs Debian's `wordnet-base`.

Run: uv run python data/words/build_definitions.py
"""

import lzma
import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

from workbench.lexicon import shipped

HERE = Path(__file__).parent
WORDNET = Path("/usr/share/wordnet")
LONGEST = 100
PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # with their digits in WordNet's sense keys
ENDINGS = {
    "noun": "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y",
    "verb": "s> ies>y es> ed>e ed> ied>y ing>e ing>",
    "adj": "er>e est>e er> est> ier>y iest>y",
    "adv": "",
}
RUDE_USAGES = ("ethnic_slur", "obscenity", "disparagement")
NOT_INFLECTIONS = {"his", "its", "hers", "ours", "whose", "thus", "pus", "bus"}


def main() -> None:
    senses = {part: first_senses(part) for part in PARTS}
    irregular = {part: exceptions(part) for part in PARTS}
    uses = sense_counts()

    def definition(word: str) -> str | None:
        """The most used of its own senses, unless it is far more often a form of another word."""
        found = []
        is_own_word = any(uses[word, part] for part in PARTS)  # so BED is not a form of BE
        for part in PARTS:
            bases = [
                word,
                *irregular[part].get(word, []),
                *([] if is_own_word else regular_bases(word, part)),
            ]
            for base in filter(senses[part].__contains__, bases):
                weight = (uses[base, part] + 1) * (20 if base == word else 1)
                found.append(
                    (weight, senses[part][base] if base == word else f"{base}: {senses[part][base]}")
                )
        return max(found, key=lambda pair: pair[0])[1] if found else None

    words, _ = shipped.english()
    lines = [f"{word}\t{text}\n" for word in words if (text := definition(word.lower()))]
    (HERE / "definitions.txt.xz").write_bytes(lzma.compress("".join(lines).encode()))
    print(f"{len(lines):,} of {len(words):,} words have a definition")


def regular_bases(word: str, part: str) -> list[str]:
    if word in NOT_INFLECTIONS or word.endswith("ss"):
        return []
    rules = (rule.split(">") for rule in ENDINGS[part].split())
    bases = [word.removesuffix(ending) + stem for ending, stem in rules if word.endswith(ending)]
    # HOPED is from HOPE: a short word such as HOP would have doubled its last letter.
    is_short = re.compile("[^aeiou]*[aeiou][^aeiouwxy]").fullmatch
    return [base for base in bases if word == base + "s" or not is_short(base) or base.endswith("s")]


def first_senses(part: str) -> dict[str, str]:
    """For each word, its commonest sense that is no name, and no insult if it has another."""
    rude_offsets = {offset for usage in RUDE_USAGES for offset in index("noun")[usage][:1]}
    synsets = {line[:8]: line for line in records(f"data.{part}")}
    senses = {}
    for word, offsets in index(part).items():
        spelled = re.compile(rf" {re.escape(word)}(\(\w+\))? [0-9a-f] ")
        lines = [synsets[offset] for offset in offsets if spelled.search(synsets[offset].partition("|")[0])]
        lines.sort(key=lambda line: bool(rude_offsets.intersection(re.findall(r";u (\d{8})", line))))
        if lines:
            gloss = re.split(r';(?![^(]*\))|[:,] "|: ', lines[0].partition("| ")[2])[0].replace("`", "'")
            senses[word] = textwrap.shorten(gloss, LONGEST, placeholder="…")
    return senses


def index(part: str) -> dict[str, list[str]]:
    """Each word's synsets, commonest first."""
    return {fields[0]: fields[-int(fields[2]) :] for fields in map(str.split, records(f"index.{part}"))}


def exceptions(part: str) -> dict[str, list[str]]:
    bases = defaultdict(list)
    for form, *others in map(str.split, records(f"{part}.exc")):
        bases[form] += others
    return bases


def sense_counts() -> Counter[tuple[str, str]]:
    """How often WordNet's tagged texts use each word as each part of speech."""
    parts = {digit: part for part, digits in PARTS.items() for digit in digits}
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, records("cntlist.rev")):
        word, _, sense = key.partition("%")
        uses[word, parts[sense[0]]] += int(count)
    return uses


def records(name: str) -> list[str]:
    return [line for line in (WORDNET / name).read_text().splitlines() if not line.startswith(" ")]


if __name__ == "__main__":
    main()
