"""A round as a JSON object, as the history and its export have it.

It has the fields of `Round`. Lists of words are spaced text, a board is its `tiles`, `bonuses` and any
`values` of its own, and a swipe is `[seconds, word, score, route, verdict]`.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import Any

from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, write_atomically
from workbench.core.wording import spreadsheet_text
from workbench.grid import Board, route_of
from workbench.practice.rounds import KINDS, History, Round, TimedSwipe

_WORD_LISTS = ("words", "targets", "rival_words", "doubtful")


def as_record(played: Round) -> dict[str, Any]:
    board = played.board and {
        "tiles": [" ".join(row) for row in played.board.tiles],
        "bonuses": {name: route_of(sorted(cells)) for name, cells in played.board.bonuses.items()},
        "values": played.board.value_rows if played.board.values else None,
    }
    return {
        **{field.name: getattr(played, field.name) for field in fields(played)},
        **{name: " ".join(getattr(played, name)) for name in _WORD_LISTS},
        "when": played.when.isoformat(),
        "board": board,
    }


def from_record(saved: dict[str, Any]) -> Round:
    """It raises one of `core.document.DAMAGE` if the record is no round."""

    def maybe(kind: Callable[[Any], Any], value: Any) -> Any:
        return None if value is None else kind(value)

    if saved["kind"] not in KINDS or not saved["seconds"] > 0:
        raise ValueError(saved)
    swipes = (
        TimedSwipe(maybe(float, seconds), str(word), int(score), str(route), str(verdict))
        for seconds, word, score, route, verdict in saved["swipes"]
    )
    parsed: dict[str, Any] = {
        **{name: str(saved[name]) for name in ("id", "kind", "rules", "language")},
        **{name: int(saved[name]) for name in ("score", "count")},
        **{name: maybe(int, saved[name]) for name in ("available", "rival_score")},
        **{name: tuple(saved[name].split()) for name in _WORD_LISTS},
        **{name: maybe(str, saved.get(name)) for name in ("scoring", "solution")},
        "when": datetime.fromisoformat(saved["when"]).astimezone(),
        "seconds": float(saved["seconds"]),
        "hinted": bool(saved["hinted"]),
        # Version 0.1 has no such field, but there only Finish gives a fraction of a second.
        "early": bool(saved.get("early", saved["seconds"] % 1)),
        "board": maybe(_board, saved["board"]),
        "swipes": tuple(swipes),
    }
    return Round(**parsed)


def export(rounds: Iterable[Round], path: StrPath) -> Path:
    """Write a `.csv` with a row for each round, or a `.json` with all that they hold. Gives the path.

    Examples:
        >>> wb.practice.export(wb.practice.history(), "rounds.csv").name
        'rounds.csv'
    """
    match as_path(path).suffix.lower():
        case ".json":
            return write_atomically(path, json.dumps({"version": 1, "rounds": list(map(as_record, rounds))}))
        case ".csv":
            table = (rounds := History(rounds)).to_pandas()
            for name in ("words", "rival_words"):
                table[name] = [" ".join(getattr(played, name)) for played in rounds]
            table = table.map(lambda cell: spreadsheet_text(cell) if isinstance(cell, str) else cell)
            return write_atomically(
                path, table.to_csv(index=False).encode("utf-8-sig")
            )  # the mark is for Excel
    raise InputError(f"Can't tell what kind of file {path} should be.", "End its name with .csv or .json.")


def _board(saved: dict[str, Any]) -> Board:
    board = Board(tuple(tuple(row.split()) for row in saved["tiles"]), saved["bonuses"])
    return board.with_values(saved["values"]) if saved.get("values") else board
