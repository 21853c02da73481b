"""Showing the words of whatever board is on the screen, or in the newest screenshot. The mouse isn't used."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from workbench.autoplay.boards import differs
from workbench.autoplay.finder import looking_for
from workbench.autoplay.part import Settings
from workbench.autoplay.registry import game_named
from workbench.autoplay.session import Session
from workbench.core.errors import InputError, NoBoardError
from workbench.core.storage import StrPath, as_path
from workbench.vision import Reading, read_board
from workbench.vision.picture import SUFFIXES

_POLL = 0.4

Version = tuple[Path, int, int]


class Watcher:
    """Solves each new board, then calls `on_board`. `game` None means any."""

    def __init__(
        self,
        session: Session,
        game: str | None = None,
        settings: Settings | None = None,
        on_board: Callable[[], object] | None = None,
    ) -> None:
        self._session, self._game = session, game and game_named(game).name
        self._reading: Reading | None = None
        self._settings, self._on_board = dict(settings or {}), on_board

    def follow_screen(self) -> None:
        session = self._session
        with looking_for(self._game, session, lookalikes=True) as finder:
            session.begin("Watching the screen for a board…")
            while True:
                if found := finder.look():
                    old = self._reading
                    if not old or differs(old, found.reading):
                        self._try(found.reading)
                    elif found.board == old.board:
                        session.show(reading=found.reading)
                session.brake.wait(_POLL)

    def follow_folder(self, folder: StrPath) -> None:
        """Start with the newest picture there. One is read when it has stopped growing."""
        session, folder = self._session, as_path(folder)
        with session.running():
            before, done = _pictures(folder), set[Version]()
            done.update(before[:-1])
            session.begin(f"Watching {folder} for screenshots…")
            while True:
                session.brake.wait(_POLL)
                now = _pictures(folder)
                whole = set(before) - done
                for version in filter(whole.__contains__, now):
                    done.add(version)
                    self._try(version[0])
                before = now

    def solve(self, reading: Reading) -> None:
        self._reading = reading
        self._session.show(reading=reading, plays=(), families=(), warning="")
        doubts = f" Check {', '.join(map(str, reading.unsure))}." if reading.unsure else ""
        self._session.begin(f"Read {reading.title}: {reading.board}.{doubts}")
        for note in reading.notes:
            self._session.tell(note)
        self._list(reading)
        if self._on_board:
            self._on_board()

    def change(self, settings: Settings) -> None:
        """List the words by other settings, from the board that shows now."""
        self._settings = dict(settings)
        if self._reading:
            self._list(self._reading)

    def _list(self, reading: Reading) -> None:
        part = game_named(reading.game).part
        settings = part.usual | self._settings
        plays: Any = part.solve(reading, settings)
        families = plays.families() if settings.get("families") and "families" in part.usual else ()
        in_order = [play for family in families for play in family] or plays
        self._session.show(plays=in_order, families=families, warning="")

    def _try(self, source: Path | Reading) -> None:
        """One bad picture, or a board in another alphabet, doesn't end the watch."""
        try:
            self.solve(read_board(source, self._game) if isinstance(source, Path) else source)
        except (InputError, NoBoardError) as error:
            self._session.warn(str(error))


def _pictures(folder: Path) -> list[Version]:
    """Oldest first. Hidden files are left out: macOS writes a screenshot under a hidden name at first."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name[0] != "."]
    except OSError as error:
        raise InputError(f"Can't watch {folder}: {error.strerror}.", "Name a folder that exists.") from None
    versions = []
    for path in paths:
        with suppress(OSError):  # it may be gone again
            status = path.stat()
            versions.append((path, status.st_mtime_ns, status.st_size))
    return sorted(versions, key=lambda version: version[1])
