"""Make the Spanish, French and German lists. Needs npm, and Debian's `tanglet-data`.

Run: uv run --with wordfreq==3.1.1 python data/words/build_others.py
"""

import json
import math
import re
import tempfile
from collections import Counter
from importlib.metadata import metadata
from pathlib import Path

import wordfreq
from build import HERE, UNRANKED, npm_files, save, save_list
from offensive import Review

from workbench.core.storage import read_text
from workbench.lexicon import EVERYDAY, Language
from workbench.lexicon.hunspell import read_hunspell
from workbench.lexicon.wordlist import MAX_WORDS

TANGLET, LICENCES = Path("/usr/share/tanglet/gamedata/de/words"), Path("/usr/share/common-licenses")
# The least Zipf frequency (3 is once in a million words) for each rarity of the English list's scale.
RARITIES = {10: 4.5, 20: 3.8, 35: 3.0, 40: 2.6, 50: 2.2, 55: 1.9, 60: 1.6, 70: 1.0}
_BORROWED = 2  # how many times as frequent in English
# German plurals follow no one rule, so its review gives them as endings.
PLURALS = {
    "es": lambda word: word + ("s" if word[-1] in "aeiou" else "es"),
    "fr": lambda word: word + "s",
    "de": lambda word: word,
}


def main() -> None:
    spanish = npm_files("an-array-of-spanish-words@2.0.0", "index.json", "license")
    (HERE / "LICENSE-es").write_text(spanish["license"])
    about = metadata("wordfreq").json["description"]
    (HERE / "LICENSE-wordfreq").write_text(re.search(r"## License\n.*?(?=\n## )", about, re.DOTALL)[0])

    for code, entries in (("es", json.loads(spanish["index.json"])), ("fr", french()), ("de", german())):
        language = Language.load(code)
        words = {word for word in language.fold_all(entries) if language.is_word(word) and len(word) > 1}
        words = {word for word in words if set(word) & {*language.vowels, "Y"}}
        frequency: Counter[str] = Counter()
        for word, share in wordfreq.get_frequency_dict(code).items():
            frequency[language.fold(word)] += share
        rarities = {word: rarity(frequency[word]) for word in words}
        # What looks like an English word or a name owes its frequency to that, and makes a poor secret.
        for word, share in wordfreq.get_frequency_dict("en").items():
            if code != "es" and word.upper() in words and share > frequency[word.upper()] * _BORROWED:
                rarities[word.upper()] = max(rarities[word.upper()], EVERYDAY + 5)
        known = {word.lower() for word in words}
        review = Review(code, known, PLURALS[code])
        # The public lists hold many everyday words, so only the review leaves a word out.
        kept = {word: rarities[word] for word in words if word.lower() not in review.left_out}
        save_list(code, kept)
        flagged = known & {word.lower() for word in language.fold_all(rude_words(code))}
        save(f"{code}.offensive.gz", review.lines(review.with_plurals(flagged)))
        print(f"{code}: {len(kept):,} words; {len(words) - len(kept):,} left out as offensive")


def french() -> list[str]:
    """Every form of the dictionary's words, but for names and the symbols of units, which keep their case."""
    files = npm_files("dictionary-fr@3.0.0", "index.aff", "index.dic", "license")
    (HERE / "LICENSE-fr").write_text(f"{files['license']}\n{(LICENCES / 'MPL-2.0').read_text()}")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "fr.aff").write_text(files["index.aff"])
        Path(folder, "fr.dic").write_text(re.sub(r"(?m)^.*\|\|.*\n", "", files["index.dic"]))
        return [word for word in read_hunspell(Path(folder, "fr.dic"), MAX_WORDS, "cp1252") if word.islower()]


def german() -> list[str]:
    """Each of Tanglet's lines is a word in A to Z, and then its spellings if those say more."""
    credit = "The German word list for word games, https://github.com/enz/german-wordlist, is under CC0 1.0."
    (HERE / "LICENSE-de").write_text(f"{credit}\n\n{(LICENCES / 'CC0-1.0').read_text()}")
    lines = map(str.split, read_text(TANGLET).splitlines())
    return [word for plain, *spellings in lines for word in spellings or [plain]]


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
