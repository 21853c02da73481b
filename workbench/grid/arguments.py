"""The arguments that every call on a letter grid shares."""

from dataclasses import replace
from typing import Any

from workbench.core.options import check_size
from workbench.grid.rules import Rules
from workbench.grid.rules_file import RulesLike, as_rules
from workbench.grid.typed import MAX_CELLS
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_lexicon


def rules_and_words(
    rules: RulesLike = None,
    lexicon: LexiconLike = None,
    language: LanguageLike = None,
    *,
    min_length: int | None = None,
    common: bool = False,
) -> tuple[Rules, Lexicon]:
    """The lexicon that is meant, and the rules as they apply to it.

    With no language named it is the lexicon's, or else that of the rules.
    """
    rules = as_rules(rules)
    if language is None and not isinstance(lexicon, Lexicon):
        language = rules.language
    words = as_lexicon(lexicon, rules.game, common, language)
    if min_length is not None:
        rules = replace(rules, shortest=check_size("The minimum length", min_length, MAX_CELLS))
    return rules.in_language(words.language), words


def rules_of(board: Any, rules: RulesLike = None) -> RulesLike:
    """The rules that are named, or else those that come with the board, such as a reading's guess."""
    return getattr(board, "rules", None) if rules is None else rules
