"""Showing the words of whatever board is on the screen, or in the newest screenshot. The mouse isn't used."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench import grid, spellcast
from workbench.autoplay.finder import looking_for, parse_game
from workbench.autoplay.screen_board import is_new_board
from workbench.autoplay.session import Session
from workbench.core.errors import InputError, NoBoardError
from workbench.core.storage import StrPath, as_path
from workbench.grid.rules import rules_and_words
from workbench.lexicon import LanguageLike, LexiconLike, as_lexicon
from workbench.vision import Reading, read_board
from workbench.vision.picture import SUFFIXES

_POLL = 0.4

FileVersion = tuple[Path, int, int]
"""A file's path, time of change and size."""


@dataclass(frozen=True)
class Listing:
    """How words are listed. `rules` and `families` are for grids; `swaps` and `limit`, SpellCast."""

    lexicon: LexiconLike = None
    language: LanguageLike = None
    common: bool = False
    rules: grid.RulesLike = None
    families: bool = False
    swaps: int = 0
    limit: int = 20


class Watcher:
    """Solves each new board, then calls `on_board`. `game` None means any."""

    def __init__(
        self,
        session: Session,
        game: str | None,
        listing: Listing,
        on_board: Callable[[], object] | None = None,
    ) -> None:
        self._session, self._game = session, parse_game(game) if game else None
        self._reading: Reading | None = None
        self._listing, self._on_board = listing, on_board

    def follow_screen(self) -> None:
        session = self._session
        with looking_for(self._game, session, lookalikes=True) as finder:
            session.announce("Watching the screen for a board…")
            while True:
                if found := finder.look():
                    old = self._reading
                    if not old or is_new_board(old, found.reading):
                        self._solve_or_warn(found.reading)
                    elif found.board == old.board:
                        session.show(reading=found.reading)
                session.brake.wait(_POLL)

    def follow_folder(self, folder: StrPath) -> None:
        """Start with the newest picture there. One is read when it has stopped growing."""
        session, folder = self._session, as_path(folder)
        with session.running():
            before, done = _pictures(folder), set[FileVersion]()
            done.update(before[:-1])
            session.announce(f"Watching {folder} for screenshots…")
            while True:
                session.brake.wait(_POLL)
                now = _pictures(folder)
                finished = set(before) - done
                for version in filter(finished.__contains__, now):
                    done.add(version)
                    self._solve_or_warn(version[0])
                before = now

    def solve(self, reading: Reading) -> None:
        self._reading = reading
        self._session.show(reading=reading, plays=(), families=(), warning="")
        self._announce(reading)
        for note in reading.notes:
            self._session.tell(note)
        self._list(reading)
        if self._on_board:
            self._on_board()

    def change(self, listing: Listing) -> None:
        """List the words another way, beginning with the board that shows now."""
        self._listing = listing
        if self._reading:
            self._announce(self._reading)
            self._list(self._reading)

    def _announce(self, reading: Reading) -> None:
        doubts = f" Check {', '.join(map(str, reading.unsure))}." if reading.unsure else ""
        in_use = self._rules_in_use(reading)
        self._session.announce(f"Read {reading.title}: {reading.board}.{doubts} {in_use}")

    def _rules_in_use(self, reading: Reading) -> str:
        how = self._listing
        if reading.game == "spellcast":
            return f"Words in {as_lexicon(how.lexicon, 'spellcast', language=how.language).language.name}."
        rules, _ = rules_and_words(how.rules, how.lexicon, how.language, board=reading)
        guess = " (a guess)" if reading.rules_are_guessed and not how.rules else ""
        return f"Rules: {rules.title}{guess}, in {rules.language.name}."

    def _list(self, reading: Reading) -> None:
        how = self._listing
        if reading.game == "spellcast":
            lexicon = as_lexicon(how.lexicon, "spellcast", language=how.language)
            best = spellcast.solve(reading, lexicon, swaps=how.swaps, limit=how.limit, common=how.common)
            self._session.show(plays=best, families=(), warning="")
            return
        plays = grid.solve(reading, how.lexicon, rules=how.rules, language=how.language, common=how.common)
        families = plays.families() if how.families else ()
        grouped = [play for family in families for play in family]
        self._session.show(plays=grouped or plays, families=families, warning="")

    def _solve_or_warn(self, source: Path | Reading) -> None:
        """One bad picture, or a board in another alphabet, doesn't end the watch."""
        try:
            self.solve(read_board(source, self._game) if isinstance(source, Path) else source)
        except (InputError, NoBoardError) as error:
            self._session.warn(str(error))


def _pictures(folder: Path) -> list[FileVersion]:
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
