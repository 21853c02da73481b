"""Short definitions of English words, from WordNet."""

import lzma
from bisect import bisect_left
from functools import cache

from workbench.core.storage import bundled
from workbench.lexicon.language import LanguageLike, as_language


def define(word: str, language: LanguageLike = None) -> str | None:
    """A word's commonest meaning in a line, or None. An inflection's starts with its base word.

    >>> from workbench.lexicon import define
    >>> define("hopped")
    'hop: jump lightly'
    """
    if as_language(language).code != "en":
        return None
    lines, start = _lines(), f"{str(word).strip().upper()}\t".encode(errors="replace")
    found = b"".join(lines[(index := bisect_left(lines, start)) : index + 1])
    return found.removeprefix(start).decode() if found.startswith(start) else None


@cache
def _lines() -> list[bytes]:
    """Each is a word, a tab and its definition, in alphabetical order."""
    return lzma.decompress(bundled("data", "words", "definitions.txt.xz").read_bytes()).splitlines()
