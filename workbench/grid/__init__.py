"""Any letter grid: its board, its rules as data, and the searches that serve them all."""

from workbench.grid.board import Board, BoardLike, as_board
from workbench.grid.cell import Cell, CellLike, Path, parse_cells, route_of
from workbench.grid.climbing import climb
from workbench.grid.deals import Dealer, deal
from workbench.grid.hints import Hints, WordCount, hints_as_json
from workbench.grid.marks import BONUSES, MARKS, Mark, marks_of, with_mark
from workbench.grid.plays import Play, PlayList, Plays, board_as_json, plays_as_json
from workbench.grid.richest import best
from workbench.grid.rules import (
    Rules,
    RulesLike,
    Setup,
    as_rules,
    as_shape,
    default_rules,
    language_for,
    presets,
    presets_counting,
    rules_and_words,
    rules_for,
    rules_names,
    rules_titles,
)
from workbench.grid.solver import chosen_tiles, ignored_bonuses, solve
from workbench.grid.surveys import survey
from workbench.grid.tile import HOLE, is_tile, parse_tile
from workbench.grid.totals import as_boards, total_scores
from workbench.grid.typed import MAX_CELLS, as_tiles, parse_tiles

__all__ = [
    "BONUSES",
    "HOLE",
    "MARKS",
    "MAX_CELLS",
    "Board",
    "BoardLike",
    "Cell",
    "CellLike",
    "Dealer",
    "Hints",
    "Mark",
    "Path",
    "Play",
    "PlayList",
    "Plays",
    "Rules",
    "RulesLike",
    "Setup",
    "WordCount",
    "as_board",
    "as_boards",
    "as_rules",
    "as_shape",
    "as_tiles",
    "best",
    "board_as_json",
    "chosen_tiles",
    "climb",
    "deal",
    "default_rules",
    "hints_as_json",
    "ignored_bonuses",
    "is_tile",
    "language_for",
    "marks_of",
    "parse_cells",
    "parse_tile",
    "parse_tiles",
    "plays_as_json",
    "presets",
    "presets_counting",
    "route_of",
    "rules_and_words",
    "rules_for",
    "rules_names",
    "rules_titles",
    "solve",
    "survey",
    "total_scores",
    "with_mark",
]
