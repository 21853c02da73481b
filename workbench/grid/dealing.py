"""Old names, until their users have moved."""

from typing import Any

import numpy as np

from workbench.grid import as_rules, as_shape
from workbench.grid.board import Board
from workbench.grid.deals import Dealer
from workbench.grid.scorer import Scorer


def parse_shape(shape: str) -> Board:
    return Board(as_shape(shape or "", as_rules()).rows)


def deal(shape: str, lexicon: Any, seed: int | None, qu: bool = False) -> Any:
    from dataclasses import replace

    rules = replace(as_rules(), qu=qu)
    boards = Dealer(rules, lexicon, Board(parse_shape(shape).rows, qu), "english").draw(
        8, np.random.default_rng(seed)
    )
    return boards.board(int(Scorer(lexicon, rules, compiled=False).totals(boards).argmax()))
