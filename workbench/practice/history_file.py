"""history.json, in the user's folder: every round that was kept. Several notebooks can add to it at once.

Each of its `rounds` has the fields of `Round`. Lists of words are spaced text, a board is its `tiles`,
`bonuses` and any `values` of its own, and a swipe is `[seconds, word, score, route, verdict]`.
"""

import os
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from datetime import datetime
from pathlib import PureWindowsPath
from typing import Any

from workbench.core.document import Document
from workbench.core.storage import user_folder
from workbench.grid import Board, RulesLike, route_of
from workbench.lexicon import LanguageLike
from workbench.practice.rounds import KINDS, History, Round, TimedSwipe


def history(rules: RulesLike = None, language: LanguageLike = None) -> History:
    """Your practice rounds, drills and real rounds: all of them, or those of some rules or a language.

    Examples:
        >>> wb.practice.history("boggle")
        <History of 0 rounds>
    """
    return History(kept_rounds()).under(rules, language)


def kept_rounds() -> list[Round]:
    """Oldest first. The file keeps each round's old path to its rules, since that may come back."""
    rounds = _DOCUMENT.read()
    moved = {
        source: now for source in {each.rules for each in rounds} if (now := _rules_now(source)) != source
    }
    return [replace(each, rules=moved[each.rules]) if each.rules in moved else each for each in rounds]


def stamp() -> object:
    """A value that differs once any process has changed the history."""
    file = _DOCUMENT.path.stat() if _DOCUMENT.path.exists() else None
    return file and (file.st_mtime_ns, file.st_size, file.st_ino)


def keep(rounds: Iterable[Round]) -> None:
    """Add rounds to the history. Each takes the place of one with the same id."""
    new = {each.id: each for each in rounds}
    _change(lambda old: [*(each for each in old if each.id not in new), *new.values()])


def forget(round_id: str) -> None:
    _change(lambda old: [each for each in old if each.id != round_id])


def _change(change: Callable[[list[Round]], list[Round]]) -> None:
    _DOCUMENT.update(lambda old: sorted(change(old), key=lambda each: each.when))


def _parse(saved: dict[str, Any]) -> Round:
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
        **{name: tuple(saved[name].split()) for name in ("words", "targets", "rival_words", "doubtful")},
        "when": datetime.fromisoformat(saved["when"]).astimezone(),
        "seconds": float(saved["seconds"]),
        "hinted": bool(saved["hinted"]),
        "board": maybe(_parse_board, saved["board"]),
        "swipes": tuple(swipes),
    }
    return Round(**parsed)


def _rules_now(source: str) -> str:
    """A file in the user's `rules` folder has moved if that folder has, perhaps from another system."""
    if not source.endswith(".toml") or os.path.exists(source):  # noqa: PTH110
        return source
    then = PureWindowsPath(source)  # it takes either kind of slash
    now = user_folder() / "rules" / then.name
    return str(now.absolute()) if then.parent.name == "rules" and now.exists() else source


def _parse_board(saved: dict[str, Any]) -> Board:
    board = Board(tuple(tuple(row.split()) for row in saved["tiles"]), saved["bonuses"])
    return board.with_values(saved.get("values") or {})


def _dump(played: Round) -> dict[str, Any]:
    board = played.board and {
        "tiles": [" ".join(row) for row in played.board.tiles],
        "bonuses": {name: route_of(sorted(cells)) for name, cells in played.board.bonuses.items()},
        "values": played.board.value_rows if played.board.values else None,
    }
    return {
        **{field.name: getattr(played, field.name) for field in fields(played)},
        **{name: " ".join(getattr(played, name)) for name in ("words", "targets", "rival_words", "doubtful")},
        "when": played.when.isoformat(),
        "board": board,
    }


_DOCUMENT: Document[list[Round]] = Document(
    "history.json",
    list,
    lambda saved: list(map(_parse, saved["rounds"])),
    lambda rounds: {"rounds": list(map(_dump, rounds))},
)
