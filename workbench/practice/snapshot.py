"""What a round was played with, as text that needs no other file: its rules, and its board's words."""

import json
from functools import lru_cache
from pathlib import PureWindowsPath
from typing import NamedTuple

import msgspec

from workbench.grid import Board, Plays, Rules, RulesLike, as_rules, solve
from workbench.grid.rules_file import RulesFile
from workbench.lexicon import LanguageLike, Lexicon, as_language, dictionaries
from workbench.lexicon.language import remembered_language

_SCORING = (
    *("title", "game", "shortest", "moves", "risky_above", "points", "further_points"),
    *("values", "either_value", "long_tile_extra", "multipliers", "bonuses"),
)
_OBSCURE, _RISKY = "?", "!"


class GameKey(NamedTuple):
    """Which rounds belong together: the `rules_key` of their rules, and a language's code. None is any."""

    rules: str | None = None
    language: str | None = None

    @classmethod
    def of(cls, rules: RulesLike, language: LanguageLike) -> "GameKey":
        key = None if rules is None else rules_key(as_rules(rules).source)
        return cls(key, None if language is None else as_language(language).code)

    def takes_in(self, other: "GameKey") -> bool:
        return self.rules in (None, other.rules) and self.language in (None, other.language)


def rules_key(source: str) -> str:
    """A preset's name, or a file's without its folder, so that rounds stay together when it moves."""
    return str(dictionaries.of_rules(PureWindowsPath(source).as_posix(), "grid"))


def scoring_of(rules: Rules) -> str:
    """The keys of a rules file that decide a word's score, and the alphabet, as JSON."""
    return json.dumps({key: getattr(rules, key) for key in _SCORING} | {"alphabet": rules.language.alphabet})


@lru_cache(maxsize=32)
def rules_of(scoring: str, source: str, language: str) -> Rules:
    """They have no `qu`: a round's tiles are as they were played, so a Q among them was a plain one."""
    file = msgspec.json.decode(scoring, type=RulesFile)
    spoken = remembered_language(language, json.loads(scoring)["alphabet"])
    keys = {key: getattr(file, key) for key in _SCORING}
    return Rules(PureWindowsPath(source).stem, source, language=spoken, **keys)


def solution_of(answers: Plays) -> str:
    """The words in their order, each with ? if it is obscure and ! if it is risky."""
    return " ".join(play.word + _OBSCURE * play.obscure + _RISKY * play.risky for play in answers)


def answers_of(solution: str, board: Board, rules: Rules) -> Plays:
    """The board gives each word its path and its score again."""
    marked = {entry.rstrip(_OBSCURE + _RISKY): entry for entry in solution.split()}
    found = solve(board, Lexicon(marked, language=rules.language), rules=rules)
    plays = {play.word: play for play in found}
    listed = (
        plays[word]._replace(obscure=_OBSCURE in entry, risky=_RISKY in entry)
        for word, entry in marked.items()
        if word in plays
    )
    return Plays(found.board, tuple(listed), rules)
