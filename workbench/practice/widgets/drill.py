"""Rounds on boards that hold the words to learn."""

from collections.abc import Iterable
from typing import Any

from workbench.core.errors import InputError
from workbench.core.options import check_size
from workbench.grid import BoardLike, RulesLike, rules_and_words
from workbench.grid.game import Game
from workbench.lexicon import LanguageLike, LexiconLike, parse_word, split_words
from workbench.practice.learning import (
    StudyList,
    in_drill_order,
    recent_rounds,
    what_to_learn,
    words_to_drill,
)
from workbench.practice.rounds import History, Round
from workbench.practice.widgets.game import PracticeGame

_MOST_AT_ONCE = 8
_SURVEYED = 5000  # boards: enough to rank the few hundred words that drills get to


class Drill(PracticeGame):
    """Each board holds a few words, shown before Start and then hidden. One that you miss comes back.

    Args:
        words: The words to drill. Those that an earlier drill asked for and you haven't found since come
            first. The default is then those that you missed lately, and the rest of `what_to_learn`.
        lexicon: As for `PracticeGame`.
        rules: As for `PracticeGame`.
        language: As for `PracticeGame`.
        shape: As for `PracticeGame`.
        seed: As for `PracticeGame`.
        seconds: How long a round lasts.
        at_once: How many of the words a board holds, if there is room; up to 8.
        common: Whether to leave obscure words out of the default words.
        keep: As for `PracticeGame`.

    Examples:
        >>> "ZEBRA" in wb.Drill(["zebra"]).game.answers
        True
    """

    _offered = ("shape", "clock")
    _kind = "drill"

    def __init__(
        self,
        words: str | Iterable[str] | StudyList | None = None,
        lexicon: LexiconLike = None,
        *,
        rules: RulesLike = None,
        language: LanguageLike = None,
        shape: str | None = None,
        seed: int | None = None,
        seconds: float = 40,
        at_once: int = 3,
        common: bool = False,
        keep: bool = True,
    ) -> None:
        if isinstance(words, StudyList):
            rules, language, words = rules or words.rules, language or words.rules.language, words.words
        self._chosen = None if words is None else _listed(words, rules, lexicon, language)
        self._at_once, self._common = check_size("at_once", at_once, _MOST_AT_ONCE), common
        self._own_rounds: list[Round] = []
        super().__init__(
            None, lexicon, rules=rules, language=language, shape=shape, seed=seed, seconds=seconds, keep=keep
        )

    def _new_game(self, board: BoardLike | None, seed: int | None, **options: Any) -> Game:
        wanted = self._next_words(options)[: self._at_once]
        if not wanted:
            raise InputError("There is no word left to drill.", "Name some, or choose a larger word list.")
        while True:
            try:
                game = Game.new(board, seed=seed, holding=wanted, **options)
            except InputError:
                wanted.pop()  # there may be room for fewer
                if not wanted:
                    raise
            else:
                self._targets = tuple(wanted)
                return game

    def _next_words(self, options: dict[str, Any]) -> list[str]:
        rules, lexicon = setup = rules_and_words(options["rules"], options["lexicon"], options["language"])
        rounds = History([*recent_rounds(setup), *self._own_rounds * (not self._keep)])
        if self._chosen is not None:
            return in_drill_order(self._chosen, rounds)
        alike = {name: options[name] for name in ("lexicon", "language", "shape")}
        study = what_to_learn(rules, **alike, history=rounds, common=self._common, boards=_SURVEYED)
        return words_to_drill(study, rounds, lexicon)

    def _record(self, played: Round) -> None:
        self._own_rounds.append(played)
        super()._record(played)


def _listed(
    words: str | Iterable[str], rules: RulesLike, lexicon: LexiconLike, language: LanguageLike
) -> list[str]:
    played, known = rules_and_words(rules, lexicon, language)
    typed = split_words(*([words] if isinstance(words, str) else words))
    listed = list(dict.fromkeys(parse_word(word, known.language) for word in typed))
    for word in listed:
        if word not in known or len(word) < played.shortest:
            cause = "is too short to count" if word in known else "is not in the word list"
            raise InputError(f"{word} {cause}.", "Leave it out of the drill.")
    return listed
