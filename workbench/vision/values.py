"""From the numbers that are printed on a board to each tile's own value."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from workbench.grid import Board, Cell, Rules
from workbench.vision.naming import SURE
from workbench.vision.printed.numbers import Number
from workbench.vision.telltales import misfits

_MOSTLY = 0.6  # of the letters' repeats have the letter's value, or the numbers are something else


class Values(NamedTuple):
    """The value of each tile that has one, and the tiles whose number the user should check."""

    by_cell: dict[Cell, int]
    doubtful: list[Cell]


def own_values(board: Board, numbers: Mapping[Cell, Number], rules: Rules) -> Values:
    """The values, if this is the game. Numbers that don't go with the letters are no values."""
    printed = {cell: number for cell, (number, _) in numbers.items()}
    factors = {cell: rules.factors(board, cell)[0] for cell in numbers}
    if not (rules.telltales.multiplied and _are_multiplied(board, printed, factors, rules)):
        factors = dict.fromkeys(numbers, 1)
    read = {cell: number // factors[cell] for cell, number in printed.items() if number % factors[cell] == 0}

    votes: dict[str, Counter[int]] = defaultdict(Counter)
    for cell, value in read.items():
        votes[board[cell]][value] += round(100 * numbers[cell].confidence)
    usual = {tile: max(each, key=each.__getitem__) for tile, each in votes.items()}
    agreeing = {cell: tile for cell, value in read.items() if value == usual[tile := board[cell]]}
    if not read or len(agreeing) - len(usual) < _MOSTLY * (len(read) - len(usual)) - 1:
        return Values({}, [])

    sure = {cell: value for cell, value in read.items() if numbers[cell].confidence >= SURE}
    alike = {cell: usual[board[cell]] for cell in board.cells if board[cell] in usual}
    values = alike | sure
    has_table = bool(rules.values) and len(misfits(board, values, rules)) <= 1

    def is_borne_out(cell: Cell) -> bool:
        """By the table if the rest fit it, or else by a clear number or two like ones on this letter."""
        tile = board[cell]
        if has_table and len(tile) == 1:
            return values.get(cell, rules.value(tile)) == rules.value(tile)
        backers = [other for other, its_tile in agreeing.items() if its_tile == tile]
        return values.get(cell) == usual.get(tile) and (len(backers) > 1 or bool(sure.keys() & backers))

    return Values(values, [cell for cell in board.cells if not is_borne_out(cell)])


def _are_multiplied(board: Board, printed: dict[Cell, int], factors: dict[Cell, int], rules: Rules) -> bool:
    """Whether the numbers on DL and TL tiles include their bonus, going by the plain tiles and the table."""
    plain = {cell: number for cell, number in printed.items() if factors[cell] == 1}
    expected = (
        {} if misfits(board, plain, rules) else {board[cell]: rules.value(board[cell]) for cell in printed}
    )
    expected |= {board[cell]: number for cell, number in plain.items()}
    lead = 0
    for cell in printed.keys() - plain.keys():
        value = expected.get(board[cell], 0)
        lead += printed[cell] == value * factors[cell]
        lead -= printed[cell] == value or printed[cell] % factors[cell] > 0
    return lead >= 0
