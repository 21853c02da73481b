"""The rules, the words and the language of a call on a letter grid, which are settled once, at its start."""

from dataclasses import replace
from typing import Any, NamedTuple

from workbench.core.options import check_size
from workbench.grid.rules import Rules, RulesLike, as_rules
from workbench.grid.typed import MAX_CELLS
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_lexicon


class Setup(NamedTuple):
    """Rules and a lexicon that are in the same language."""

    rules: Rules
    lexicon: Lexicon


def rules_and_words(
    rules: RulesLike = None,
    lexicon: LexiconLike = None,
    language: LanguageLike = None,
    *,
    board: object = None,
    qu: bool = False,
    min_length: int | None = None,
    common: bool = False,
) -> Setup:
    """What a call's arguments mean.

    The rules are those named, or else the board's own, or else Word Hunt's. The language is the one named, or
    else the lexicon's, or else that of the rules. `qu` and `min_length` then change the rules.
    """
    rules = as_rules(rules_of(board, rules))
    if language is None and not isinstance(lexicon, Lexicon):
        language = rules.language
    lexicon = as_lexicon(lexicon, rules.game, common, language)
    rules = rules.in_language(lexicon.language)
    if min_length is not None:
        rules = replace(rules, shortest=check_size("The minimum length", min_length, MAX_CELLS))
    return Setup(replace(rules, qu=True) if qu else rules, lexicon)


def rules_of(board: Any, rules: RulesLike = None) -> RulesLike:
    """The rules that are named, or else those that come with the board, such as a reading's guess."""
    return getattr(board, "rules", None) if rules is None else rules
