"""Fit values.json, the points still to come by round and gems held: python data/spellcast/fit.py

It works back from the last round. For each purse, it solves sample boards exactly for score plus the value
of the gems left. Each board comes with several shuffles of itself, whose mean prices a shuffle.

`to_come` has a row for each round and one for the end, and a column for 0 to 10 gems. `unshuffled` is the
same for a player who does not shuffle in that round.
"""

import json
from pathlib import Path
from random import Random

import numpy as np

from workbench.core.chunks import in_chunks, progress_bar
from workbench.lexicon import Lexicon
from workbench.lexicon.shipped import english
from workbench.spellcast import Board, Game, dealing, solve
from workbench.spellcast.adviser import best_expected_play, expectation
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SWAP_COST
from workbench.spellcast.values import GemValues, Points

SEEDS = range(10**6, 10**6 + 300)  # far from those of the games that measure the adviser
SHUFFLES = 12
PURSES = range(MAX_GEMS + 1)


def boards_met(seed: int, lexicon: Lexicon) -> list[Board]:
    """The board of each round, for a player who swaps once when they can."""
    game, boards = Game.new(lexicon=lexicon, seed=seed), []
    while not game.over:
        boards.append(game.board)
        game = game.play(solve(game.board, lexicon, swaps=min(1, game.gems // SWAP_COST))[0])
    return boards


def board_values(board: Board, lexicon: Lexicon, outlooks: list[Points]) -> tuple[Points, Points]:
    """For each purse, the mean value of these tiles in any order: with the right to shuffle, and without."""
    chance = Random(str(board))
    orders = [dealing.shuffle(board, chance) for _ in range(SHUFFLES)]
    best, unshuffled = [-np.inf], []
    for gems, outlook in enumerate(outlooks):
        plays = (best_expected_play(order, lexicon, outlook, gems // SWAP_COST) for order in orders)
        played = np.array([expectation(play, outlook) for play in plays])
        unshuffled.append(played.mean())
        best.append(np.maximum(played, best[-1]).mean())
    return np.array(best[1:]), np.array(unshuffled)


def round_values(boards: list[Board], lexicon: Lexicon, outlooks: list[Points]) -> Points:
    """The mean of `board_values` over one round's boards."""
    by_board = in_chunks(lambda chunk: board_values(boards[chunk.start], lexicon, outlooks), len(boards), 1)
    return np.mean(by_board, axis=0)


def fit(lexicon: Lexicon) -> dict[str, Points]:
    games = [boards_met(seed, lexicon) for seed in SEEDS]
    to_come, unshuffled = np.zeros((ROUNDS + 1, len(PURSES))), np.zeros((ROUNDS, len(PURSES)))
    to_come[ROUNDS] = PURSES
    with progress_bar("rounds") as progress:
        for round in range(ROUNDS, 0, -1):
            outlooks = [GemValues(to_come, unshuffled)._after_play(round, gems) for gems in PURSES]
            boards = [met[round - 1] for met in games]
            to_come[round - 1], unshuffled[round - 1] = round_values(boards, lexicon, outlooks)
            progress(ROUNDS + 1 - round, ROUNDS)
    return {"to_come": to_come, "unshuffled": unshuffled}


def written(name: str, table: Points) -> str:
    rows = ",\n".join(f"    {json.dumps(row)}" for row in table.round(2).tolist())
    return f'  "{name}": [\n{rows}\n  ]'


if __name__ == "__main__":
    tables = ",\n".join(written(*item) for item in fit(Lexicon(english()[0])).items())
    Path(__file__).with_name("values.json").write_text(f"{{\n{tables}\n}}\n")
