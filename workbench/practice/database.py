"""history.sqlite, in the user's folder: every round that was kept. Several notebooks can add to it at once.

A round is a row of `rounds`, whose `record` is the JSON of `records.py`, compressed with zlib. The other
columns and tables only serve to find rounds without reading them all.

Version 0.1 kept its rounds in history.json. They are copied in, and the file is left as it is.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath

import numpy as np

from workbench.core.document import DAMAGE, read_fields, report_damage
from workbench.core.errors import InputError, SetupError
from workbench.core.storage import mode_of, user_folder
from workbench.core.wording import counted
from workbench.grid import Board, RulesLike, as_rules
from workbench.lexicon import LanguageLike, as_language
from workbench.practice.records import as_record, from_record
from workbench.practice.rounds import History, Round
from workbench.practice.snapshot import GameKey, scoring_of

_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rounds (
    id TEXT PRIMARY KEY, at REAL, rules TEXT, language TEXT, has_board INTEGER, record BLOB
);
CREATE INDEX IF NOT EXISTS by_game ON rounds (rules, language, at);
CREATE INDEX IF NOT EXISTS lacking_boards ON rounds (at) WHERE NOT has_board;
CREATE TABLE IF NOT EXISTS real_words (word TEXT, id TEXT, PRIMARY KEY (word, id)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS reviewed (board TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS forgotten (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS copied (stamp TEXT PRIMARY KEY) WITHOUT ROWID;
PRAGMA user_version = {_VERSION};
COMMIT;
"""

# What is wrong with an old file, so that it is parsed only once.
_unreadable: dict[tuple[Path, str], str] = {}


def history(rules: RulesLike = None, language: LanguageLike = None) -> History:
    """Your practice rounds, drills and real rounds: all of them, or those of some rules or a language.

    A rules file is known by its name, wherever it lies now.

    Examples:
        >>> wb.practice.history("boggle")
        <History of 0 rounds>
    """
    return latest(GameKey.of(rules, language))


def latest(game: GameKey, count: int = -1) -> History:
    """The latest so many rounds, or all."""
    tests = [f"{name} = ?" for name, value in game._asdict().items() if value]
    where = f"WHERE {' AND '.join(tests)}" if tests else ""
    return _select(f"{where} ORDER BY at DESC, rowid DESC LIMIT ?", *filter(None, game), count)


def games() -> dict[GameKey, int]:
    """How many rounds each game has, with those that were played last at the end."""
    with _opened() as database:
        rows = database.execute("SELECT rules, language, count(*) FROM rounds GROUP BY 1, 2 ORDER BY max(at)")
        return {GameKey(rules, language): count for rules, language, count in rows}


def round_named(round_id: str) -> Round | None:
    return next(iter(_select("WHERE id = ?", round_id)), None)


def real_rounds_like(words: Sequence[str]) -> History:
    """The few real rounds that list the most of these words."""
    counts = f"SELECT id, count(*) AS shared FROM real_words WHERE word IN ({', '.join('?' * len(words))})"
    return _select(
        f"WHERE id IN (SELECT id FROM ({counts} GROUP BY id ORDER BY shared DESC LIMIT 5))", *words
    )


def lacking_boards(count: int) -> History:
    return _select("WHERE NOT has_board ORDER BY at DESC LIMIT ?", count)


def keep(rounds: Iterable[Round]) -> None:
    """Add rounds to the history. Each takes the place of one with the same id."""
    with _opened(to_write=True) as database:
        for played in rounds:
            _insert(database, played)


def forget(round_id: str) -> None:
    with _opened(to_write=True) as database:
        for table in ("rounds", "real_words"):
            database.execute(f"DELETE FROM {table} WHERE id = ?", [round_id])
        database.execute("INSERT OR IGNORE INTO forgotten VALUES (?)", [round_id])


def mark_reviewed(board: Board, language: str) -> None:
    """Note that a board's words were shown. Those of every kept round count as shown too."""
    with _opened(to_write=True) as database:
        _mark_reviewed(database, board, language)


def was_reviewed(board: Board, language: str) -> bool:
    with _opened() as database:
        return any(database.execute("SELECT 1 FROM reviewed WHERE board = ?", [board_key(board, language)]))


def board_key(board: Board, language: str) -> str:
    """The same for a board's turns and mirrors, which hold the same words."""
    tiles = np.array(board.tiles)
    turned = (np.rot90(side, turns).tolist() for side in (tiles, tiles.T) for turns in range(4))
    return f"{language} {min('/'.join(map(' '.join, rows)) for rows in turned)}"


def stamp() -> object:
    """A value that differs once any process has changed the history."""
    return [_stamp(user_folder() / name) for name in ("history.sqlite", "history.json")]


def _stamp(path: Path) -> str:
    return f"{path.stat().st_mtime_ns} {path.stat().st_size}" if path.exists() else ""


def _select(clauses: str, *values: object) -> History:
    rounds, lost = [], 0
    with _opened() as database:
        for (record,) in database.execute(f"SELECT record FROM rounds {clauses}", values):
            try:
                rounds.append(from_record(json.loads(zlib.decompress(record))))
            except (*DAMAGE, zlib.error):
                lost += 1
    if lost:
        report_damage(f"{counted(lost, 'round')} in history.sqlite can't be read. All others are in use.")
    return History(reversed(rounds))


def _insert(database: sqlite3.Connection, played: Round) -> None:
    record = zlib.compress(json.dumps(as_record(played)).encode())
    row = played.id, played.when.timestamp(), *played._game, bool(played.board)
    database.execute("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?, ?, ?)", [*row, record])
    if played.kind == "real":
        words = [(word, played.id) for word in played.words + played.rival_words]
        database.executemany("INSERT OR IGNORE INTO real_words VALUES (?, ?)", words)
    if played.board:
        _mark_reviewed(database, played.board, played.language)


def _mark_reviewed(database: sqlite3.Connection, board: Board, language: str) -> None:
    database.execute("INSERT OR IGNORE INTO reviewed VALUES (?)", [board_key(board, language)])


@contextmanager
def _opened(to_write: bool = False) -> Iterator[sqlite3.Connection]:
    """All that is done with it is one transaction. Looking at a history that isn't there makes no file."""
    path, old = user_folder() / "history.sqlite", user_folder() / "history.json"
    try:
        if to_write:
            path.parent.mkdir(parents=True, exist_ok=True)
        place = path if to_write or path.exists() or old.exists() else ":memory:"
        if old.exists() and not path.exists():
            path.touch((mode_of(old) or 0) | 0o600)  # as private as the old file
        with closing(sqlite3.connect(place, timeout=600, isolation_level="IMMEDIATE")) as database:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > _VERSION:
                raise SetupError(f"{path} was saved by a newer workbench.", "Upgrade to open it.")
            if version < _VERSION:
                database.executescript(_SCHEMA)
            with database:
                _copy_in(database, old)
            with database:
                yield database
    except (OSError, sqlite3.OperationalError) as error:
        raise SetupError(
            f"Can't use {path}: {getattr(error, 'strerror', None) or error}.",
            "Mend its permissions, free some space, or set WORKBENCH_HOME to another folder.",
        ) from None
    except sqlite3.DatabaseError as error:
        raise SetupError(f"{path} is damaged: {error}.", "Restore it, or rename it to begin anew.") from None


def _copy_in(database: sqlite3.Connection, old: Path) -> None:
    """Whenever the old file has changed, as it has once a slip in it is mended, take what is new in it."""
    if not (changed := _stamp(old)) or any(
        database.execute("SELECT 1 FROM copied WHERE stamp = ?", [changed])
    ):
        return
    if report := _unreadable.get((old, changed)):
        report_damage(report)
        return
    try:
        records = list(read_fields(old)["rounds"])
    except (SetupError, *DAMAGE) as error:
        cause = getattr(error, "cause", f"{old} holds no rounds that can be read.")
        _unreadable[old, changed] = (
            f"{cause} Its rounds join your history once it is mended. New ones are kept."
        )
        report_damage(_unreadable[old, changed])
        return
    database.execute("INSERT OR IGNORE INTO copied VALUES (?)", [changed])  # this also takes the lock
    known = {each for (each,) in database.execute("SELECT id FROM rounds UNION SELECT id FROM forgotten")}
    scoring_now, lost = cache(_scoring_now), 0
    for record in records:
        try:
            if (played := from_record(record)).id not in known:
                _insert(
                    database,
                    replace(played, scoring=played.scoring or scoring_now(played.rules, played.language)),
                )
        except DAMAGE:
            lost += 1
    if lost:
        report_damage(f"{old} has {counted(lost, 'bad entry', 'bad entries')}. Its other rounds are in use.")


def _scoring_now(source: str, language: str) -> str | None:
    """A file in the user's `rules` folder has moved if that folder has, perhaps from another system."""
    for place in (source, str(user_folder() / "rules" / PureWindowsPath(source).name)):
        with suppress(InputError):
            rules = as_rules(place)
            return scoring_of(
                rules if rules.language.code == language else rules.in_language(as_language(language))
            )
    return None
