"""Make frequencies.txt.gz: a shipped English word, its frequency, and 1 if it is an inflection, on each line.

Run: uv run --with wordfreq==3.1.1 python data/hangman/build.py
"""

import gzip
import math
from collections.abc import Iterator
from pathlib import Path

from wordfreq import get_frequency_dict

from workbench.lexicon import shipped

RAREST = 2.0
ENDINGS = {"S": [""], "ES": [""], "IES": ["Y"], "ED": ["", "E"], "IED": ["Y"], "ING": ["", "E"]}


def main() -> None:
    shares = get_frequency_dict("en", "large")
    words, _ = shipped.ranked_words("en")
    zipf = {word: math.log10(shares[word.lower()]) + 9 for word in words if word.lower() in shares}

    def inflected(word: str) -> bool:
        """A stem that is over ten times rarer does not count: CEILING is a word of its own."""
        return any(len(stem) > 2 and zipf.get(stem, 0) > zipf[word] - 1 for stem in stems(word))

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
