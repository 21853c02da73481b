"""What people call the columns of a list."""

import re
from collections.abc import Iterable


def _any_of(names: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{names})s?", re.IGNORECASE)


SURELY_WORD = _any_of("word|headword|lemma|palabra|mot|wort|wörter")
WORD = _any_of(rf"(?:{SURELY_WORD.pattern}|term|entry|spelling|vocabulary|secret|phrase)s?[ _]?[1a]?")
ANTONYM = _any_of(
    r"(?:antonym|opposite|antónimo|antonyme|contraire|gegenteil)s?(?:[ _]\w+|\d)?|word[ _]?[2b]"
)
MODE = _any_of(r"(?:easy|hard)(?:[ _]\w+)?")
SYNONYM = _any_of(r"synonyms?(?:[ _]\w+|\d)?")
WRAPPER = _any_of("data|word|wordlist|word_list|list|item|entries|result|pair|antonym|synonym|dictionary")
PART_OF_SPEECH = re.compile(
    r"(?:[nv]|noun|verb|adj|adv|adjective|adverb|pron|pronoun|prep|preposition|conj|conjunction)\.?",
    re.IGNORECASE,
)
_OTHER = _any_of(
    "count|frequency|freq|rank|score|length|id|definition|meaning|gloss|example|translation|note|comment|"
    "topic|category|theme|kind|type|level|difficulty|week|grade|pos|part[ _]of[ _]speech|adjective|hint|clue"
)


def is_for_words(name: str) -> bool:
    return bool(WORD.fullmatch(name) or ANTONYM.fullmatch(name))


def is_known(name: str) -> bool:
    return is_for_words(name) or bool(SYNONYM.fullmatch(name) or _OTHER.fullmatch(name))


def any_known(names: object) -> bool:
    return isinstance(names, Iterable) and any(is_known(str(name)) for name in names)
