"""Practice: what the commonest words are worth, and the cost of a long history.

python benchmarks/practice.py
"""

import os
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

import workbench as wb
from workbench.core.storage import user_folder
from workbench.grid import Dealer, rules_and_words
from workbench.practice.database import keep
from workbench.practice.rounds import Round
from workbench.ui.table import Table

SWIPES = 40


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def check_worth() -> None:
    """Hold the promised points against boards that the list was not made from."""
    study, boards = wb.practice.what_to_learn(history=[]), Dealer(rules_and_words()).deal(2000, seed=1)
    top = study[:100].words
    measured = wb.total_scores(boards, top).mean()
    print(f"{study.worth()} On 2,000 other boards those words hold {measured:,.0f} points.")
    print(f"A mean board holds {wb.total_scores(boards).mean():,.0f} points.\n")


def history_row(count: int, played: Round) -> list[object]:
    hours = (played.when - timedelta(hours=number) for number in range(count))
    keep(replace(played, id=str(number), when=when) for number, when in enumerate(hours))
    works = [lambda: keep([played]), wb.ProgressView, wb.practice.what_to_learn, wb.practice.history]
    seconds = list(map(cpu_seconds, works))
    return [count, (user_folder() / "history.sqlite").stat().st_size / 1e6, 1000 * seconds[0], *seconds[1:]]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORKBENCH_HOME"] = home
        check_worth()
        game = wb.practice.Game.new(seed=0, richness=(0.5, 0.6))
        for number, play in enumerate(game.answers[:SWIPES]):
            game = game.play(play, 2.0 * number)
        history_row(1, Round.of(game))  # so that no row pays for the imports
        rows = [history_row(count, Round.of(game)) for count in (100, 10_000, 100_000)]
        columns = [
            "rounds",
            "file, MB",
            "keep one, ms",
            "progress view, s",
            "what to learn, s",
            "read all, s",
        ]
        print(Table(columns, rows).to_text())


if __name__ == "__main__":
    main()
