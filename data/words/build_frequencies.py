"""Make frequencies.txt.gz: an English word, its frequency, and 1 if it is an inflection, on each line.

It has the names and new words that the word list lacks too, unless they are offensive.

Run: uv run --with wordfreq==3.1.1 python data/words/build_frequencies.py, and then data/strands/build.py
"""

import gzip
import math
import re
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import Path

from wordfreq import get_frequency_dict

from workbench.lexicon import shipped

RAREST = 2.0
ENDINGS = {"S": [""], "ES": [""], "IES": ["Y"], "ED": ["", "E"], "IED": ["Y"], "ING": ["", "E"]}


def main() -> None:
    shares = get_frequency_dict("en", "large")
    listed, offensive = set(shipped.english()[0]), shipped.offensive_words("en", shipped.MILDLY)
    used = {word.upper() for word in shares if word.isascii() and word.isalpha()}
    unlisted = {word for word in used - listed - offensive if len(word) > 2 or word in ("A", "I")}
    # Nobody has reviewed these, so one that only holds an offensive word goes too.
    rude = re.compile("|".join(word for word in shipped.offensive_words("en") if len(word) > 3))
    unlisted = set(filterfalse(rude.search, unlisted))
    zipf = {word: math.log10(shares[word.lower()]) + 9 for word in sorted(used & listed | unlisted)}

    def inflected(word: str) -> bool:
        """A stem that is over ten times rarer does not count: CEILING is a word of its own."""
        known = listed.intersection(stems(word))
        return any(len(stem) > 2 and zipf.get(stem, 0) > zipf[word] - 1 for stem in known)

    lines = [f"{word} {value:.1f} {inflected(word):d}\n" for word, value in zipf.items() if value >= RAREST]
    file = Path(__file__).parent / "frequencies.txt.gz"
    file.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    print(f"{len(lines):,} words")


def stems(word: str) -> Iterator[str]:
    """The words that this one could be a plural, past or participle of."""
    for ending, replacements in ENDINGS.items():
        if word.endswith(ending) and not word.endswith("SS"):
            stem = word.removesuffix(ending)
            yield from (stem + replacement for replacement in replacements)
            if ending in ("ED", "ING") and stem[-1:] == stem[-2:-1]:
                yield stem[:-1]


if __name__ == "__main__":
    main()
