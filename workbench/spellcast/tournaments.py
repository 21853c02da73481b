"""Strategies compared over many seeded games."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress, in_chunks
from workbench.core.errors import InputError
from workbench.core.options import check_size, whole_number
from workbench.core.storage import StrPath
from workbench.core.students import SECONDS, FaultError
from workbench.core.tournament import Fault, Referee, Results, entrants, name_of, play_tournament
from workbench.core.wording import spreadsheet_text
from workbench.lexicon import LexiconLike
from workbench.spellcast.game import Game
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SWAP_COST
from workbench.spellcast.solver import solve
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Strategy = Callable[[Game], Game]
"""Makes one move, and gives the game after it."""

StrategyLike = StrPath | Strategy

MAX_GAMES = 100_000

_MOST_MOVES = ROUNDS * (MAX_GEMS + 1)  # a move that ends no turn costs a gem or more
_NORMAL_95 = 1.96


def _play_best_word(game: Game, swaps: int) -> Game:
    plays = solve(game.board, game.lexicon, swaps=swaps, limit=1)
    return game.play(plays[0]) if plays else game.skip()


STRATEGIES: dict[str, Strategy] = {
    "no swaps": lambda game: _play_best_word(game, 0),
    "all swaps": lambda game: _play_best_word(game, game.gems // SWAP_COST),
    "adviser": lambda game: game.follow(game.advise()),
}


class Estimate(NamedTuple):
    """A mean over games, and how sure it is.

    Attributes:
        mean: The mean.
        margin: Half the width of its 95% confidence interval.
    """

    mean: float
    margin: float

    def __repr__(self) -> str:
        return f"{self.mean:.1f} ± {self.margin:.1f}"


class SpellCastFault(Fault[Game]):
    """A fault, whose `position` is the game that the strategy was given."""

    def _where(self) -> str:
        game = self.position
        return f"In round {game.round} of seed {game.seed}, on {game.board}"


class Tournament(Results[tuple[Game, ...]], Tabular):
    """Each strategy's games, by its name, the best strategy first. All played the same seeds.

    A game that a fault ended stays as it then stood, and scores 0. `to_pandas()` has a row for each turn:
    `strategy`, `seed`, `round`, `word`, `score`, `shuffles`, `swaps`, `gems_after` and `final_score`.

    Attributes:
        faults: For each strategy that lost games by a fault: the `position` that it was given, the `error`,
            and how many `games` it lost.
    """

    def scores(self, strategy: str) -> NDArray[np.float64]:
        """The final score of each of a strategy's games."""
        return np.array([_final_score(game) for game in self[strategy]], float)

    def mean(self, strategy: str) -> Estimate:
        """A strategy's mean final score."""
        return _estimate(self.scores(strategy))

    def lead(self, strategy: str, rival: str) -> Estimate:
        """How many more points one strategy scores than another, paired by seed."""
        return _estimate(self.scores(strategy) - self.scores(rival))

    def plot(self) -> "Figure":
        """The spread of final scores, and the points and gems of each round."""
        from workbench.ui.plots import escape_math, new_plot, series_style

        figure, (final, points, gems) = new_plot(3, width=3.4)
        rounds = range(1, ROUNDS + 1)
        bins = np.histogram_bin_edges(np.concatenate([self.scores(name) for name in self]), 20).tolist()
        for number, (name, games) in enumerate(self.items()):
            style = series_style(number)
            line = {"color": style["color"], "linestyle": style["linestyle"], "linewidth": 1.6}
            final.hist(self.scores(name), bins, histtype="step", **line)
            finished = [[(turn.score, turn.gems) for turn in game.turns] for game in games if game.over]
            turns = np.mean(finished, axis=0) if finished else np.zeros((ROUNDS, 2))
            points.plot(rounds, turns[:, 0], **style)
            gems.plot(rounds, turns[:, 1], **style)
        final.set(title="Final scores", xlabel="points", ylabel="games")
        points.set(title="Mean points for the word", xlabel="round", xticks=rounds, ylim=(0, None))
        gems.set(title="Mean gems held after it", xlabel="round", xticks=rounds, ylim=(0, MAX_GEMS + 0.5))
        names = list(map(escape_math, self))
        figure.legend(points.lines, names, loc="outside lower center", ncols=min(len(self), 5), frameon=False)
        return figure

    def _table(self) -> Table:
        return Table(
            ["strategy", "seed", "round", "word", "score", "shuffles", "swaps", "gems_after", "final_score"],
            (
                (
                    spreadsheet_text(name),
                    game.seed,
                    turn.round,
                    turn.play and turn.play.word,
                    turn.score,
                    turn.choice.shuffles,
                    turn.swaps,
                    turn.gems,
                    _final_score(game),
                )
                for name, games in self.items()
                for game in games
                for turn in game.turns
            ),
        )

    def _summary(self) -> Table:
        best, *_ = self
        games = len(self[best])

        def row(name: str) -> tuple[object, ...]:
            turns = [turn for game in self[name] for turn in game.turns]
            return (
                self.mean(name),
                None if name == best else self.lead(best, name),
                sum(turn.swaps for turn in turns) / games,
                sum(turn.choice.shuffles for turn in turns) / games,
            )

        columns, rows = self._standings_table(["final score", "behind the best", "swaps", "shuffles"], row)
        return Table(columns, rows, f"Means of {games:,} games, with 95% confidence intervals")

    def _headline(self) -> str:
        return "Tournament: " + ", ".join(f"{name} {self.mean(name)}" for name in self)


def tournament(
    strategies: StrategyLike | Iterable[StrategyLike] | Mapping[str, StrategyLike] = tuple(STRATEGIES),
    lexicon: LexiconLike = None,
    *,
    games: int = 50,
    seed: int = 0,
    progress: Progress | bool = True,
    seconds: float | None = SECONDS,
) -> Tournament:
    """Let each strategy play alone, on the same seeds.

    Ours are "no swaps" and "all swaps" (the highest score, with no swap or with as many as it can afford)
    and "adviser". Yours is a function that takes a `Game` and returns it after one move. If it raises,
    returns no game or makes no move, it loses that game, which scores 0. The others play on.

    Args:
        strategies: Names, functions, scripts, notebooks, or a folder or a zip of them: one, a list, or a dict
            that names them. Each student's function `strategy` runs in a process of its own, as for `grade`.
        lexicon: The words that can be played. The default is the shipped list with your edits.
        games: How many games each plays, from 2 to 100,000.
        seed: The first game's seed. The others count up from it.
        progress: False for no bar, or a function of (done, total).
        seconds: How long a function of yours may take over one move. One that takes longer loses every
            game that it has not finished. None lifts the limit, and calls the function in your own thread.

    Examples:
        >>> wb.spellcast.tournament({"idle": lambda game: game.skip()}, games=2)
        <Tournament: idle 3.0 ± 0.0>
    """
    entered = {name: _as_strategy(entry) for name, entry in entrants(strategies, seconds, STRATEGIES).items()}
    seed, games = whole_number("seed", seed, 0), whole_number("games", games, 2)
    check_size("games", games, MAX_GAMES)
    words = Game.new(lexicon=lexicon, seed=seed).lexicon
    openings = [Game.new(lexicon=words, seed=seed + number) for number in range(games)]
    for known in (words, ["AT"]):  # so that no strategy's time goes on preparing or compiling the search
        solve("AT TA", known, time_limit=1)

    played, faults = play_tournament(
        entered,
        lambda name, referee: _play(openings, entered[name], referee),
        games,
        seconds,
        SpellCastFault,
        progress,
    )
    ranked = sorted(played, key=lambda name: -sum(map(_final_score, played[name])))
    return Tournament({name: played[name] for name in ranked}, faults)


def _as_strategy(entry: StrategyLike) -> Strategy:
    if callable(entry):
        return entry
    if name_of(entry) in STRATEGIES:
        return STRATEGIES[name_of(entry)]
    choices = ", ".join(map(repr, STRATEGIES))
    raise InputError(f"{entry!r} is not a strategy.", f"Choose from {choices}, or give a function.")


def _play(openings: list[Game], strategy: Strategy, referee: Referee[Game]) -> tuple[Game, ...]:
    """Each game as it ended, or as it stood at a fault."""
    games = openings.copy()

    def play_ours(chunk: slice) -> None:
        while not games[chunk.start].over:
            games[chunk.start] = strategy(games[chunk.start])

    def play_users_game(number: int) -> None:
        for _ in range(_MOST_MOVES):
            after = referee.ask(strategy, games[number])
            if not isinstance(after, Game) or after.seed != games[number].seed:
                raise FaultError(f"It returned {repr(after)[:60]}.", "Return the game after your move.")
            games[number] = after
            if after.over:
                return
        raise FaultError("It never ends the game.", "Each call must make a move.")

    def play_users() -> None:
        for number in range(len(games)):
            try:
                play_users_game(number)
            except FaultError as error:
                referee.forfeit(games[number], error)
            else:
                referee.finish()

    # Ours play on every core. A user's function may keep a state, so it plays one game at a time.
    if strategy in STRATEGIES.values():
        in_chunks(play_ours, len(games), 1, lambda *_: referee.finish())
    else:
        referee.supervise(play_users)
    return tuple(games)


def _final_score(game: Game) -> int:
    return game.score if game.over else 0


def _estimate(samples: NDArray[np.float64]) -> Estimate:
    return Estimate(float(samples.mean()), float(_NORMAL_95 * samples.std(ddof=1) / math.sqrt(len(samples))))
