"""Showing the words of whatever board is on the screen, or in the newest screenshot. The mouse isn't used."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from workbench.autoplay.finder import looking_for
from workbench.autoplay.registry import game_named, live_part
from workbench.errors import InputError, NoBoardError
from workbench.grid.onscreen.boards import differs
from workbench.grid.onscreen.part import Settings
from workbench.grid.onscreen.session import Session
from workbench.storage import StrPath, as_path
from workbench.vision import Reading, read_board

_POLL = 0.4
_PICTURES = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".heic", ".heif", ".avif", ".bmp", ".tif", ".tiff"}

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
        self._settings, self._on_board = dict(settings or {}), on_board

    def follow_screen(self) -> None:
        session = self._session
        with looking_for(self._game, session) as finder:
            session.begin("Watching the screen for a board…")
            while True:
                if found := finder.look():
                    old = session.status.reading
                    if not old or differs(old, found.reading):
                        self.solve(found.reading)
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
                    self._read(version[0])
                before = now

    def solve(self, reading: Reading) -> None:
        part = live_part(reading.game)
        plays = part.solve(reading, part.usual | self._settings)
        self._session.show(reading=reading, plays=plays)
        doubts = f" Check {', '.join(map(str, reading.unsure))}." if reading.unsure else ""
        self._session.begin(f"Read {reading.board}.{doubts}")
        if self._on_board:
            self._on_board()

    def _read(self, path: Path) -> None:
        try:
            reading = read_board(path, self._game)
        except (InputError, NoBoardError) as error:
            self._session.tell(str(error))
        else:
            self.solve(reading)


def _pictures(folder: Path) -> list[Version]:
    """Oldest first. Hidden files are left out: macOS writes a screenshot under a hidden name at first."""
    try:
        paths = [
            path for path in folder.iterdir() if path.suffix.lower() in _PICTURES and path.name[0] != "."
        ]
    except OSError as error:
        raise InputError(f"Can't watch {folder}: {error.strerror}.", "Name a folder that exists.") from None
    versions = []
    for path in paths:
        with suppress(OSError):  # it may be gone again
            status = path.stat()
            versions.append((path, status.st_mtime_ns, status.st_size))
    return sorted(versions, key=lambda version: version[1])
