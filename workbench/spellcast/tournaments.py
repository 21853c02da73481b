"""Strategies compared over many seeded games."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.contest import ByStrategy, entrants, name_of
from workbench.errors import InputError
from workbench.kernels import Progress, in_chunks, progress_bar
from workbench.lexicon import Lexicon, LexiconLike
from workbench.options import check_size, whole_number
from workbench.spellcast.game import TURN_COLUMNS, Game
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SWAP_COST
from workbench.spellcast.solver import solve
from workbench.spellcast.words import playable_words
from workbench.wording import spreadsheet_text

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Strategy = Callable[[Game], Game]
"""Makes one move, and gives the game after it."""

StrategyLike = str | Strategy
Strategies = StrategyLike | Iterable[StrategyLike] | Mapping[str, StrategyLike]

MAX_GAMES = 100_000

_MOST_MOVES = ROUNDS * (MAX_GEMS + 1)  # a move that ends no turn costs a gem or more
_NORMAL_95 = 1.96


def _best_word(game: Game, swaps: int) -> Game:
    plays = solve(game.board, game.lexicon, swaps=swaps, limit=1)
    return game.play(plays[0]) if plays else game.skip()


STRATEGIES: dict[str, Strategy] = {
    "no swaps": lambda game: _best_word(game, 0),
    "all swaps": lambda game: _best_word(game, game.gems // SWAP_COST),
    "adviser": lambda game: game.follow(game.advise()),
}


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% confidence interval."""

    mean: float
    margin: float

    def __repr__(self) -> str:
        return f"{self.mean:.1f} ± {self.margin:.1f}"


def _estimate(samples: NDArray[np.float64]) -> Estimate:
    return Estimate(float(samples.mean()), float(_NORMAL_95 * samples.std(ddof=1) / math.sqrt(len(samples))))


class Tournament(ByStrategy[tuple[Game, ...]]):
    """Each strategy's finished games, by its name, the best strategy first. All played the same seeds."""

    def scores(self, strategy: str) -> NDArray[np.float64]:
        """The final score of each game."""
        return np.array([game.score for game in self[strategy]], float)

    def mean(self, strategy: str) -> Estimate:
        """The mean final score."""
        return _estimate(self.scores(strategy))

    def lead(self, strategy: str, rival: str) -> Estimate:
        """How many more points one strategy scores than another, paired by seed."""
        return _estimate(self.scores(strategy) - self.scores(rival))

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each turn."""
        import pandas as pd

        rows = [
            (spreadsheet_text(name), game.seed, *turn._row(), game.score)
            for name, games in self.items()
            for game in games
            for turn in game.turns
        ]
        return pd.DataFrame(rows, columns=["strategy", "seed", *TURN_COLUMNS, "final_score"]).drop(
            columns="player"
        )

    def plot(self) -> "Figure":
        """The spread of final scores, and the points and gems of each round."""
        from workbench.spellcast.draw.plots import plot_tournament

        return plot_tournament(self)

    def __repr__(self) -> str:
        return f"<Tournament: {', '.join(f'{name} {self.mean(name)}' for name in self)}>"

    def _repr_html_(self) -> str:
        from workbench.spellcast.draw.results import tournament_table

        return tournament_table(self)


def tournament(
    strategies: Strategies = tuple(STRATEGIES),
    lexicon: LexiconLike = None,
    *,
    games: int = 50,
    seed: int = 0,
    progress: Progress | bool = True,
) -> Tournament:
    """Let each strategy play alone, on the seeds from `seed` up.

    A strategy is "no swaps", "all swaps", "adviser", or a function that takes a `Game` and makes one move.
    Give one, a list, or a dict by name.

    >>> wb.spellcast.tournament({"idle": lambda game: game.skip()}, games=2)
    <Tournament: idle 3.0 ± 0.0>
    """
    named = {name: _strategy(strategy) for name, strategy in entrants(strategies).items()}
    seed, games = whole_number("seed", seed, 0), whole_number("games", games, 2)
    check_size("games", games, MAX_GAMES)
    words = playable_words(lexicon)

    def play(chunk: slice) -> dict[str, Game]:
        return {name: _played(name, move, words, seed + chunk.start) for name, move in named.items()}

    with progress_bar("games", progress) as advance:
        by_seed = in_chunks(play, games, 1, advance)
    ranked = sorted(named, key=lambda name: -sum(finished[name].score for finished in by_seed))
    return Tournament({name: tuple(finished[name] for finished in by_seed) for name in ranked})


def _strategy(strategy: StrategyLike) -> Strategy:
    if callable(strategy):
        return strategy
    if name_of(strategy) in STRATEGIES:
        return STRATEGIES[name_of(strategy)]
    choices = ", ".join(map(repr, STRATEGIES))
    raise InputError(f"{strategy!r} is not a strategy.", f"Choose from {choices}, or give a function.")


def _played(name: str, move: Strategy, lexicon: Lexicon, seed: int) -> Game:
    game = Game.new(lexicon=lexicon, seed=seed)
    for _ in range(_MOST_MOVES):
        game = move(game)
        if not isinstance(game, Game):
            raise InputError(f"{name} must return the game after its move, such as game.play(...).")
        if game.over:
            return game
    raise InputError(
        f"{name} never ends the game.", "Each call must make a move, and return the game after it."
    )
