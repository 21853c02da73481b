"""Make the Spanish, French and German lists. Needs npm, and Debian's `wfrench`, `wngerman` and `scowl`.

Run: uv run --with wordfreq==3.1.1 python data/words/build_others.py
"""

import json
import math
import re
from collections import Counter
from importlib.metadata import metadata
from pathlib import Path

import wordfreq
from build import HERE, SCOWL, UNRANKED, npm_files, read_review, save, save_list

from workbench.lexicon import Language

DICTIONARIES, NOTICES = Path("/usr/share/dict"), Path("/usr/share/doc")
NOUNS = {"April", "Ei", "Faust", "Hauptmann", "Jeans", "Keller", "Mafia", "November", "September", "Öl"}
# The least Zipf frequency (3 is once in a million words) for each rarity of the English list's scale.
RARITIES = {10: 4.5, 20: 3.8, 35: 3.0, 40: 2.6, 50: 2.2, 55: 1.9, 60: 1.6, 70: 1.0}


def main() -> None:
    spanish = npm_files("an-array-of-spanish-words@2.0.0", "index.json", "license")
    (HERE / "LICENSE-es").write_text(spanish["license"])
    gpl = Path("/usr/share/common-licenses/GPL-2").read_text()
    for code, package in (("fr", "wfrench"), ("de", "wngerman")):
        (HERE / f"LICENSE-{code}").write_text(f"{(NOTICES / package / 'copyright').read_text()}\n{gpl}")
    about = metadata("wordfreq").json["description"]
    (HERE / "LICENSE-wordfreq").write_text(re.search(r"## License\n.*?(?=\n## )", about, re.DOTALL)[0])

    french = [word for word in (DICTIONARIES / "french").read_text().split() if word.islower()]
    for code, entries in (("es", json.loads(spanish["index.json"])), ("fr", french), ("de", german())):
        language = Language.load(code)
        words = {word for word in language.fold_all(entries) if language.is_word(word) and len(word) > 1}
        words = {word for word in words if set(word) & {*language.vowels, "Y"}}
        frequency: Counter[str] = Counter()
        for word, share in wordfreq.get_frequency_dict(code).items():
            frequency[language.fold(word)] += share
        save_list(code, {word: rarity(frequency[word]) for word in words})
        rude = set(language.fold_all(rude_words(code)))
        offensive = words & {word + ending for word in rude for ending in ("", "S", "ES", "N", "EN")}
        offensive |= set(language.fold_all(read_review("review-others.txt")[code]))
        save(f"{code}.offensive.gz", sorted(offensive))
        print(f"{code}: {len(words):,} words, {len(offensive)} of them offensive")


def german() -> list[str]:
    """A spelling list without its abbreviations, and without the names that can be told from nouns."""
    entries = set((DICTIONARIES / "ngerman").read_text().split())
    lists = [path for path in SCOWL.glob("english-*") if int(path.suffix[1:]) <= 50]
    english = {word for path in lists for word in path.read_text(errors="replace").split()}

    def is_name(word: str) -> bool:
        """English has it with a capital alone, and German gives it no noun's ending."""
        is_declined = any(word + ending in entries for ending in ("e", "es", "en", "n"))
        return word in english and word.lower() not in english and not is_declined

    names = {word for word in entries if word.istitle() and (is_name(word) or len(word) < 3)} - NOUNS
    names |= {name + "s" for name in names if len(name) > 3} - NOUNS
    return [word for word in entries - names if word[1:].islower()]


def rude_words(code: str) -> list[str]:
    words = json.loads(npm_files("naughty-words@1.2.0", f"{code}.json")[f"{code}.json"])
    if code != "de":
        cuss = npm_files("cuss@2.2.0", f"{code}.js")[f"{code}.js"]
        words += re.findall(r"(?m)^\s+'?(\w+)'?: 2", cuss)
    return words


def rarity(share: float) -> int:
    zipf = math.log10(share) + 9 if share else 0
    return next((size for size, least in RARITIES.items() if zipf >= least), UNRANKED)


if __name__ == "__main__":
    main()
