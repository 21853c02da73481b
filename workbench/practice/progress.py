"""A player's rounds over time."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid import RulesLike, as_rules
from workbench.lexicon import LanguageLike, as_language
from workbench.practice.rounds import Round, kept_rounds

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

_COLUMNS = (
    *("when", "kind", "rules", "language", "board", "seconds", "hinted"),
    *("score", "count", "available", "share", "pace", "length", "rival_score"),
)


class History(tuple[Round, ...]):
    """Rounds, oldest first. `history()` gives your own.

    >>> game = wb.practice.Game.new("ca ts", ["cat", "cats"]).play("cat")
    >>> wb.practice.History([wb.practice.Round.of(game)]).to_pandas().share.tolist()
    [0.2]
    """

    __slots__ = ()

    def __new__(cls, rounds: Iterable[Round] = ()) -> "History":
        rounds = list(rounds)
        if strays := [each for each in rounds if not isinstance(each, Round)]:
            raise InputError(f"A history holds rounds, not {strays[0]!r}.", "Make one with Round.of(game).")
        return super().__new__(cls, sorted(rounds, key=lambda each: each.when))

    def __getitem__(self, key: Any) -> Any:
        chosen = super().__getitem__(key)
        return History(chosen) if isinstance(key, slice) else chosen

    def under(self, rules: RulesLike = None, language: LanguageLike = None) -> "History":
        """The rounds of these rules and this language. None stands for any."""
        source, code = rules and as_rules(rules).source, language and as_language(language).code
        return History(
            each for each in self if source in (None, each.rules) and code in (None, each.language)
        )

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each round. `pace` is words a minute, and `length` that of the best fifteen words."""
        import pandas as pd

        frame = pd.DataFrame([[getattr(each, name) for name in _COLUMNS] for each in self], columns=_COLUMNS)
        return frame.assign(
            when=pd.to_datetime([each.when.replace(tzinfo=None) for each in self]),
            board=[each.board and str(each.board) for each in self],
        ).astype(dict.fromkeys(("available", "share", "length", "rival_score"), float))

    def plot(self) -> "Figure":
        """The share of the board's points, the pace and the word length, over time."""
        from workbench.practice.draw import plot_progress

        return plot_progress(self)

    def __repr__(self) -> str:
        return f"<History of {counted(len(self), 'round')}>"

    def _repr_html_(self) -> str:
        from workbench.practice.draw import rounds_table

        return rounds_table(self)


def history(rules: RulesLike = None, language: LanguageLike = None) -> History:
    """Your practice rounds, drills and real rounds: all of them, or those of some rules or a language.

    >>> wb.practice.history("boggle")
    <History of 0 rounds>
    """
    return History(kept_rounds()).under(rules, language)
