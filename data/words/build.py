"""Make the English list. Needs npm, and Debian's `scowl` package.

Run: uv run python data/words/build.py
"""

import gzip
import json
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path

from offensive import Review

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80, 95)
SPELLINGS = ("english", "american", "british", "variant_1")
JOINED_UP_TO = 60
UNRANKED = 100


def main() -> None:
    word_list = npm_package("word-list@4.1.0", "words.txt", "license")
    cuss = npm_package("cuss@2.2.0", "index.js", "license")
    naughty = npm_package("naughty-words@1.2.0", "en.json", "LICENSE")
    (HERE / "LICENSE-scowl").write_bytes(SCOWL_COPYRIGHT.read_bytes())

    rarity = scowl_rarities()
    # SCOWL also lists letters and their plurals, such as "cs", which no game accepts.
    joined = {
        w for w, size in rarity.items() if size <= JOINED_UP_TO and len(w) > 2 and re.search("[aeiouy]", w)
    }
    words = {word for word in word_list.split() if re.fullmatch("[a-z]{2,}", word)} | joined

    rated = {word: int(rating) for word, rating in re.findall(r"^\s+'?([a-z]+)'?: (\d)", cuss, re.MULTILINE)}
    flagged = {word for word, rating in rated.items() if rating == 2} | set(json.loads(naughty))
    flagged = {word for word in flagged if re.fullmatch("[a-z]+", word)}
    review = Review("en", words | set(rarity) | flagged, plural)
    flagged = review.with_plurals(flagged)
    # English's public lists are sound enough that what they flag is left out, unless the review names it.
    left_out = review.left_out | (flagged - review.named)

    save_list("en", {word.upper(): rarity.get(word, UNRANKED) for word in words - left_out})
    save("en.offensive.gz", review.lines(flagged))
    print(f"{len(words - left_out):,} words; {len(words & left_out):,} left out as offensive")


def npm_package(package: str, wanted: str, licence: str) -> str:
    """The text of one file in an npm package. Its licence is saved beside the lists."""
    files = npm_files(package, wanted, licence)
    (HERE / f"LICENSE-{package.partition('@')[0]}").write_bytes(files[licence].encode())
    return files[wanted]


def npm_files(package: str, *names: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return {name: archive.extractfile(f"package/{name}").read().decode() for name in names}


def scowl_rarities() -> dict[str, int]:
    """For each plain lower-case word, the smallest size of list that holds it."""
    rarity: dict[str, int] = {}
    for size in SIZES:
        for spelling in SPELLINGS:
            text = (SCOWL / f"{spelling}-words.{size}").read_text(errors="replace")
            for word in re.findall("^[a-z]+$", text, re.MULTILINE):
                rarity.setdefault(word, size)
    return rarity


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def save_list(code: str, rarities: dict[str, int]) -> None:
    """The words in order, and beside them a byte of rarity for each, which loads much faster than a table."""
    words = sorted(rarities)
    save(f"{code}.txt.gz", words)
    (HERE / f"{code}.rarity.gz").write_bytes(gzip.compress(bytes(map(rarities.get, words)), mtime=0))


def save(name: str, lines: list[str]) -> None:
    (HERE / name).write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
