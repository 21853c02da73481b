"""A letter grid's results as tables."""

import base64
from collections.abc import Mapping
from itertools import groupby

import numpy as np

from workbench.core.wording import counted
from workbench.grid import Path
from workbench.grid.board import Board
from workbench.grid.climbing import Climb
from workbench.grid.draw.board import draw_board
from workbench.grid.plays import Families, Plays, listing, tally
from workbench.grid.richest import Best
from workbench.grid.rules import Rules
from workbench.grid.surveys import LetterValues, Rank, Survey
from workbench.ui.svg import Markup, tag
from workbench.ui.table import beside, table

_ROWS = 15


def plays_table(plays: Plays) -> Markup:
    return table(*listing(plays[:_ROWS]), _caption(tally(plays), len(plays)))


def rules_table(rules: Rules) -> Markup:
    rows = [
        ("shortest word", counted(rules.shortest, "letter")),
        ("points by length", _from_length(rules.points)),
        ("each further letter", rules.further_points),
        ("letter values", _by_value(rules.values)),
        ("an either-or tile", rules.either_value),
        ("a tile of several letters", rules.long_tile_extra and f"their sum and {rules.long_tile_extra}"),
        ("multipliers by length", _from_length(rules.multipliers)),
        ("bonuses", ", ".join(map(str.upper, rules.bonuses))),
        ("Q", rules.qu and "the QU tile"),
        ("shapes", ", ".join(rules.shapes)),
        ("dealt", f"from {len(rules.dice)} dice" if rules.dice else "by letter odds"),
        ("a round", f"{rules.seconds:g} seconds"),
    ]
    return table([rules.title, ""], [(name, str(value)) for name, value in rows if value])


def _from_length(entries: Mapping[int, float]) -> str:
    return ", ".join(f"{value:,} from {length}" for length, value in sorted(entries.items()))


def _by_value(values: Mapping[str, int]) -> str:
    groups = groupby(sorted(values, key=values.__getitem__), values.__getitem__)
    return ", ".join(f"{''.join(letters)} {value}" for value, letters in groups)


def families_table(families: Families) -> Markup:
    rows = ((family.total, " ".join(family.words)) for family in families)
    return table(["points", "words"], rows, _caption(f"{len(families):,} families", len(families)), _ROWS)


def survey_table(survey: Survey) -> Markup:
    shares = {
        "poorest": 0,
        "lowest tenth": 0.1,
        "median": 0.5,
        "top tenth": 0.9,
        "top hundredth": 0.99,
        "richest": 1,
    }
    totals = np.quantile(survey.totals, list(shares.values())).round().astype(int).tolist()
    rows = [*zip(shares, totals, strict=True), ("mean", round(survey.mean))]
    richest = captioned(survey.best, "The richest of them")
    return beside(table(["", "points"], rows, f"{len(survey):,} random boards"), richest)


def rank_summary(rank: Rank) -> Markup:
    return captioned(rank.board, rank._standing())


def letter_values_table(values: LetterValues) -> Markup:
    """In columns of nine, so that the whole alphabet fits on a screen."""
    rows = [(letter, round(gain)) for letter, gain in values.items()]
    return beside(*(table(["letter", "points"], rows[top : top + 9]) for top in range(0, len(rows), 9)))


def climb_summary(climb: Climb) -> Markup:
    """The start and the peak of the run that got highest."""
    start, *later = climb.runs[0]
    best_of = f", the best of {len(climb.runs):,} runs" if len(climb.runs) > 1 else ""
    return beside(
        captioned(start.board, f"From {start.total:,} points"),
        captioned(
            climb.board, f"To {climb.total:,} in {len(later)} change{'' if len(later) == 1 else 's'}{best_of}"
        ),
    )


def best_summary(best: Best) -> Markup:
    rows = ((total, str(board)) for board, total in best.boards)
    found = f"The richest of {best.tried:,} boards tried in {best.seconds:,.0f} s"
    return beside(
        captioned(best.board, counted(best.total, "point")), table(["points", "board"], rows, found)
    )


def captioned(board: Board, caption: str, path: Path = ()) -> Markup:
    """The board goes in as an image, since GitHub and an untrusted notebook strip SVG out of HTML."""
    address = (
        "data:image/svg+xml;base64,"
        + base64.b64encode(draw_board(board, path=path, pitch=48).encode()).decode()
    )
    return tag("div", tag("div", caption, style="margin-bottom:4px"), tag("img", src=address, alt=board))


def _caption(summary: str, rows: int) -> str:
    return f"{summary}; the first {_ROWS} are shown" if rows > _ROWS else summary
