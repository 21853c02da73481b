"""Strategies compared over many seeded games."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress, in_chunks, progress_bar
from workbench.core.errors import InputError
from workbench.core.options import check_size, whole_number
from workbench.core.storage import StrPath
from workbench.core.students import SECONDS, FaultError, OverrunError, attempt, supervised
from workbench.core.tournament import ByStrategy, entrants, name_of
from workbench.core.wording import counted, spreadsheet_text
from workbench.lexicon import LexiconLike
from workbench.spellcast.game import TURN_COLUMNS, Game
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SWAP_COST
from workbench.spellcast.solver import solve
from workbench.spellcast.words import playable_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Strategy = Callable[[Game], Game]
"""Makes one move, and gives the game after it."""

StrategyLike = str | Strategy
Strategies = StrPath | StrategyLike | Iterable[StrategyLike] | Mapping[str, StrategyLike]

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


class Fault(NamedTuple):
    """The first position in which a strategy went wrong, how, and the games that all its faults lost."""

    position: Game
    error: str
    games: int = 1

    def __str__(self) -> str:
        game = self.position
        where = f"In round {game.round} of seed {game.seed}, on {game.board}"
        return f"lost {counted(self.games, 'game')} by a fault. {where}: {self.error}"


class Tournament(ByStrategy[tuple[Game, ...]]):
    """Each strategy's games, by its name, the best strategy first. All played the same seeds.

    A game that a fault ended stays as it then stood, and scores 0. `faults` says what went wrong.
    """

    def __init__(self, results: dict[str, tuple[Game, ...]], faults: dict[str, Fault]) -> None:
        super().__init__(results)
        self.faults = faults

    def scores(self, strategy: str) -> NDArray[np.float64]:
        """The final score of each game."""
        return np.array([_final_score(game) for game in self[strategy]], float)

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
            (spreadsheet_text(name), game.seed, *turn._row(), _final_score(game))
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
        means = ", ".join(f"{name} {self.mean(name)}" for name in self)
        return "\n".join(
            [f"<Tournament: {means}>", *(f"{name} {fault}" for name, fault in self.faults.items())]
        )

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
    seconds: float = SECONDS,
) -> Tournament:
    """Let each strategy play alone, on the seeds from `seed` up.

    A strategy is "no swaps", "all swaps", "adviser", or a function that takes a `Game` and makes one move.
    Give one, a list, a dict by name, or a folder of Python files. A function that fails loses that game.
    One whose move takes over `seconds` loses that game and the rest.

    >>> wb.spellcast.tournament({"idle": lambda game: game.skip()}, games=2)
    <Tournament: idle 3.0 ± 0.0>
    """
    named = {
        name: _strategy(strategy) for name, strategy in entrants(strategies, seconds, STRATEGIES).items()
    }
    seed, games = whole_number("seed", seed, 0), whole_number("games", games, 2)
    check_size("games", games, MAX_GAMES)
    words = playable_words(lexicon)

    for known in (words, ["AT"]):  # so that no strategy's time goes on preparing or compiling the search
        solve("AT TA", known, time_limit=1)
    referees = {name: _Referee(move, seconds) for name, move in named.items()}

    def play(chunk: slice) -> dict[str, Game]:
        game = Game.new(lexicon=words, seed=seed + chunk.start)
        return {name: referee.play(game) for name, referee in referees.items()}

    with progress_bar("games", progress) as advance:
        if all(move in STRATEGIES.values() for move in named.values()):
            by_seed = in_chunks(play, games, 1, advance)
        else:
            # A student's function may keep a state, or hang. From this thread, Ctrl+C can end it.
            by_seed = []
            for number in range(games):
                by_seed.append(play(slice(number, number + 1)))
                advance(number + 1, games)
    results = {name: tuple(played[name] for played in by_seed) for name in named}
    faults = {
        name: referee.faults[0]._replace(games=sum(not game.over for game in results[name]))
        for name, referee in referees.items()
        if referee.faults
    }
    ranked = sorted(named, key=lambda name: -sum(map(_final_score, results[name])))
    return Tournament({name: results[name] for name in ranked}, faults)


def _strategy(strategy: StrategyLike) -> Strategy:
    if callable(strategy):
        return strategy
    if name_of(strategy) in STRATEGIES:
        return STRATEGIES[name_of(strategy)]
    choices = ", ".join(map(repr, STRATEGIES))
    raise InputError(f"{strategy!r} is not a strategy.", f"Choose from {choices}, or give a function.")


def _final_score(game: Game) -> int:
    return game.score if game.over else 0


class _Referee:
    """Plays one strategy's games, and keeps its faults."""

    def __init__(self, move: Strategy, seconds: float) -> None:
        self._move, self._seconds, self._has_hung = move, seconds, False
        self.faults: list[Fault] = []

    def play(self, game: Game) -> Game:
        """The game as it ended, or as it stood at a fault."""
        positions = [game]
        try:
            if self._move in STRATEGIES.values():
                self._finish(positions)
            elif not self._has_hung:
                supervised(lambda: self._finish(positions), self._seconds)
        except FaultError as error:
            self._has_hung |= isinstance(error, OverrunError)
            self.faults.append(Fault(positions[-1], str(error)))
        return positions[-1]

    def _finish(self, positions: list[Game]) -> None:
        while not (game := positions[-1]).over:
            after = attempt(self._move, game)
            if not isinstance(after, Game) or after.seed != game.seed:
                raise FaultError(f"It returned {repr(after)[:60]}.", "Return the game after your move.")
            if len(positions) > _MOST_MOVES:
                raise FaultError("It never ends the game.", "Each call must make a move.")
            positions.append(after)
