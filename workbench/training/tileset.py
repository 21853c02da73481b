"""A folder of tiles. The folder that a tile is in is its label, so any file manager can edit a set."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, count
from pathlib import Path

import numpy as np

from workbench.core.errors import InputError, SetupError
from workbench.core.storage import StrPath, as_path, user_folder, write_atomically
from workbench.grid import Board, Cell, CellLike
from workbench.training.draw import as_png, draw_set
from workbench.training.labels import (
    Marks,
    folder_for,
    label_text,
    letter_in,
    marks_of_game,
    parse_letter,
    parse_marks,
)
from workbench.training.manifest import MANIFEST, manifest_in
from workbench.training.tile import DISCARDED, SOURCES, WAITING, Tile, as_letter, digest_of
from workbench.ui.table import Table, Tabular
from workbench.vision import Reading, load_picture
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.naming import NamedTile
from workbench.vision.profiles import Example, Profile, game_name
from workbench.vision.questions import Pixels, as_tiles
from workbench.vision.read import read_untaught

MAX_TILES = 50_000
_MAX_SIDE = 512


class TileSet(Tabular):
    """Up to 50,000 tiles, in a folder for each label. It always shows the folder as it is now.

    The folders are `A` to `Z`, `Ñ`, `(QU)`, `(U_M)` for U/M, and so on, with `unlabelled` and `discarded`.
    You may move, rename and delete tiles in a file manager. A set from elsewhere needs only its letter
    folders: crops of up to 512 pixels, grey or colour, open as they are. Boards, cells and marks are kept in
    `tile-manifest.json`, which is rewritten with each label, so labelling slows as a set grows.

    Iterating gives the labelled tiles. Every change is on disk when its method returns. `to_pandas` has a row
    for each labelled tile: `file`, `letter`, `marks`, `source`, `game`, `board` and `cell`.

    Args:
        folder: By default the user's own set, which is `tiles` in their folder.

    Examples:
        >>> tiles = wb.training.TileSet("my-tiles")
        >>> first, *others = tiles.add_reading(wb.read_board(wb.sample_picture()))
        >>> tiles.label(first, "Qu").letter
        'QU'
    """

    def __init__(self, folder: StrPath | None = None) -> None:
        self.folder = (user_folder() / "tiles" if folder is None else as_path(folder)).absolute()
        if self.folder.is_file():
            raise InputError(
                f"{folder} is a file.", "Give a folder that holds A to Z; unpack an archive first."
            )
        self._manifest = manifest_in(self.folder)

    @property
    def labelled(self) -> list[Tile]:
        """The tiles that have a label."""
        return [tile for tile in self._scan()[0] if tile.letter]

    @property
    def unlabelled(self) -> list[Tile]:
        """The tiles that wait for a label."""
        return self._scan(WAITING)[0]

    @property
    def discarded(self) -> list[Tile]:
        """The tiles that were set aside."""
        return self._scan(DISCARDED)[0]

    @property
    def strays(self) -> list[str]:
        """The files and folders in the set that aren't tiles, and are skipped."""
        return self._scan()[1]

    def add_reading(
        self,
        reading: Reading,
        board: Board | None = None,
        cells: Iterable[CellLike] | None = None,
        *,
        game: str | None = None,
        source: str | None = None,
    ) -> list[Tile]:
        """Keep a reading's tiles. One that the set has already is not added again.

        Args:
            reading: What `read_board` gave.
            board: The corrected board, which gives the tiles their labels. Without it they wait for labels.
            cells: The cells to keep; by default, all.
            game: A name for their game; by default, the reading's.
            source: By default "typed" for a tile that was corrected, and else "accepted".

        Returns:
            The tiles that are new, or have a new label.
        """
        if board is not None and (board.height, board.width) != reading.lattice.shape:
            raise InputError("This board has another size than the one in the picture, so it can't label it.")
        wanted = list(reading.tiles) if cells is None else [reading.board.cell(cell) for cell in cells]
        played = reading.game if board is None or board.game == ANY_GRID.game else board.game
        untaught = read_untaught(reading)
        profile = Profile.of(reading, game or (reading.profile.title if reading.profile else played))
        profile = replace(
            profile, examples=(profile.examples[0]._replace(likely=Example.of(untaught).likely),)
        )
        is_by_sight = profile.name == untaught.game and profile.name in shipped_games()
        board_id = board_id_of(reading)
        known = {tile.digest: tile for tile in self._scan()[0]}
        if len(known) + len(wanted) > MAX_TILES:
            raise self._too_large()

        changes: dict[str, tuple[Tile | None, Tile]] = {}
        for cell in wanted:
            if cell not in reading.tiles or (board is not None and cell not in board.cells):
                continue
            digest = digest_of(pixels := reading.tiles[cell])
            old = known.get(digest)
            path, read = self.folder / WAITING / f"{digest}.png", _read_at(untaught, cell)
            new = old or Tile(
                path, pixels, digest, board_id, profile, cell, read=None if is_by_sight else read
            )
            if board is not None:
                # A tile stays with the game that it was collected for, unless another is named.
                own = profile if game or reading.profile else new.profile or profile
                label = _label_on(board, cell, own.name)
                if (new.letter, new.marks, new.game) == (*label, own.name):
                    continue
                agrees = label == _label_on(reading.board, cell, own.name)
                given = source or ("accepted" if agrees else "typed")
                new = self._labelled(replace(new, profile=own), *label, given)
            if new is not old:
                changes[digest] = old, new
        return self._save(changes.values())

    def label(
        self, tile: Tile, letter: str, marks: Iterable[str] | None = None, source: str = "typed"
    ) -> Tile:
        """Give a tile a label, or another label.

        Args:
            tile: A tile of this set.
            letter: A letter of any alphabet, or a tile such as QU, U/M, RE- or -ING.
            marks: Its marks, such as `["dl", "gem"]` or "DL gem". By default they stay as they are.
            source: "typed", "accepted" or "drawn".

        Returns:
            The tile as it is now.
        """
        return self._save([(tile, self._labelled(tile, letter, marks, source))])[0]

    def discard(self, tile: Tile) -> Tile:
        """Move a tile to `discarded`. It isn't collected again, and `label` brings it back."""
        return self._save([(tile, self._discarded(tile))])[0]

    def last_board(self, game: str) -> Profile | None:
        """The shape and place of the board of a game that was collected last."""
        return next(reversed(self._boards(game_name(game)).values()), None)

    def _boards(self, game: str) -> dict[str, Profile]:
        """A game's boards by their ids, in the order that they came."""
        return {key: board for key, board in self._manifest.read().boards.items() if board.name == game}

    def _from_picture(self, digest: str) -> list[Tile]:
        """The tiles that were collected from a picture."""
        board = self._manifest.read().pictures.get(digest)
        return [tile for tile in self._scan()[0] if tile.board == board] if board else []

    def _note_picture(self, digest: str, board: str) -> None:
        self._manifest.update(
            lambda manifest: replace(manifest, pictures=manifest.pictures | {digest: board})
        )

    def _table(self) -> Table:
        def row(tile: Tile) -> tuple[object, ...]:
            marks, cell = label_text("", tile.marks).strip(), tile.cell and tile.cell.name
            return tile.name, tile.letter, marks, tile.source, tile.game, tile.board, cell

        return Table(["file", "letter", "marks", "source", "game", "board", "cell"], map(row, self))

    def _labelled(self, tile: Tile, letter: str, marks: Iterable[str] | None, source: str) -> Tile:
        if source not in SOURCES:
            raise InputError(f"{source!r} is not a source of labels.", f"Choose from {', '.join(SOURCES)}.")
        letter = parse_letter(letter)
        path = tile.path if letter == tile.letter else self.folder / folder_for(letter) / tile.path.name
        return replace(
            tile, path=path, marks=tile.marks if marks is None else parse_marks(marks), source=source
        )

    def _discarded(self, tile: Tile) -> Tile:
        return replace(tile, path=self.folder / DISCARDED / tile.path.name)

    def _save(self, changes: Iterable[tuple[Tile | None, Tile]]) -> list[Tile]:
        """Replace each old tile with the new one; None adds it. A crash half way loses no earlier label."""
        changes = [(old and self._current(old), new) for old, new in changes]
        if changes:
            self._manifest.update(lambda manifest: manifest.recording(new for _, new in changes))
        return [_move(old, new) if old else _write(new) for old, new in changes]

    def _forget(self, tiles: Iterable[Tile]) -> None:
        """Take back tiles as if they had never been collected, but for those labelled or discarded since."""
        waiting = [tile for tile in tiles if tile.path.exists()]
        self._manifest.update(lambda manifest: manifest.without(waiting))
        for tile in waiting:
            tile.path.unlink()

    def _current(self, tile: Tile) -> Tile:
        """The tile where it is now, as another notebook may have labelled it since."""
        if tile.path.parent.parent == self.folder and tile.path.exists():
            return tile
        if found := next((other for other in self._scan()[0] if other.digest == tile.digest), None):
            return found
        raise InputError(f"{tile.name} is not in {self.folder} any more.", "Open the set again.")

    def _scan(self, only: str | None = None) -> tuple[list[Tile], list[str]]:
        """The tiles and the strays, in all folders or in one."""
        files, strays = [], []
        for entry in _entries(self.folder) if self.folder.exists() else []:
            if entry.is_dir() and (letter_in(entry.name) or entry.name in (WAITING, DISCARDED)):
                files += _entries(Path(entry)) if only in (None, entry.name) else []
            elif not entry.name.startswith(MANIFEST):
                strays.append(entry.name)
        if len(files) > MAX_TILES:
            raise self._too_large()

        manifest, tiles = self._manifest.read(), []
        for file in files:
            status = file.stat() if file.is_file() else None
            if found := status and _opened(file.path, (status.st_ino, status.st_mtime_ns, status.st_size)):
                tiles.append(manifest.tile(*found))
            else:
                strays.append(f"{Path(file).parent.name}/{file.name}")
        return tiles, strays

    def _too_large(self) -> InputError:
        return InputError(
            f"{self.folder} is too large: the limit is {MAX_TILES:,} tiles.", "Use another folder."
        )

    def __iter__(self) -> Iterator[Tile]:
        return iter(self.labelled)

    def __len__(self) -> int:
        return len(self.labelled)

    def __repr__(self) -> str:
        return f"<TileSet {self.folder.name}: {len(self):,} labelled, {len(self.unlabelled):,} unlabelled>"

    def _repr_svg_(self) -> str:
        return str(draw_set(self.labelled, len(self.unlabelled), strays_note(self)))


TileSetLike = TileSet | StrPath | None
TilesLike = TileSetLike | Iterable[Tile]


def as_tile_set(tiles: TileSetLike) -> TileSet:
    """What a `tiles` argument means: a set, its folder, or by default the user's own."""
    return tiles if isinstance(tiles, TileSet) else TileSet(tiles)


def labelled_tiles(tiles: TilesLike) -> list[Tile]:
    """The labelled tiles of a set, of a folder or of a list. There must be some."""
    if isinstance(tiles, TileSet | str | os.PathLike | None):
        tiles = as_tile_set(tiles)
        if not tiles.folder.exists() and tiles.folder != TileSet().folder:
            raise InputError(f"There is no folder {tiles.folder}.", "Check the name.")
        problem = f"{tiles.folder} holds no labelled tiles.", "Label some, or put them in folders A to Z."
    else:
        problem = "None of these tiles has a label.", "Label some first."
    if found := [tile for tile in tiles if tile.letter]:
        return found
    raise InputError(*problem)


def strays_note(tiles: TileSet) -> str:
    """A sentence on what was skipped, or nothing."""
    if not (strays := tiles.strays):
        return ""
    more = f" and {len(strays) - 3:,} more" if len(strays) > 3 else ""
    return f"Skipped what is not a tile: {', '.join(strays[:3])}{more}."


def board_id_of(reading: Reading) -> str:
    return digest_of(np.array(list(reading.tiles.values())))


def _read_at(reading: Reading, cell: Cell) -> NamedTile:
    """A badge that isn't clear counts as a cover, so that being sure of the letter doesn't end the doubt."""
    read = as_letter(reading._named.get(cell))
    is_unclear = cell in reading.evidence.unclear_badges and cell in reading.unsure
    return read._replace(covered=read.covered or is_unclear, value=None)


def _label_on(board: Board, cell: Cell, game: str) -> tuple[str, Marks | None]:
    possible = marks_of_game(game)
    return board[cell], board.marks_at(cell).intersection(possible) if possible else None


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((entry for entry in entries if entry.name[0] != "."), key=lambda entry: entry.name)
    except OSError as error:
        raise InputError(f"Can't read {folder}: {error.strerror}.", "Check its permissions.") from None


@lru_cache(maxsize=MAX_TILES)
def _opened(path: str, version: object) -> tuple[Path, Pixels, str] | None:
    """None for a file that is no tile. `version` is only part of the cache's key."""
    try:
        crop = load_picture(path)
    except InputError:
        return None
    if max(crop.shape) > _MAX_SIDE:
        return None
    pixels = as_tiles([crop])[0]
    pixels.flags.writeable = False
    return Path(path), pixels, digest_of(pixels)


def _write(tile: Tile) -> Tile:
    return replace(tile, path=write_atomically(_unused_name(tile.path), as_png(tile.pixels)))


def _move(old: Tile, new: Tile) -> Tile:
    if old.path == new.path:
        return new
    try:
        new.path.parent.mkdir(exist_ok=True)
        return replace(new, path=old.path.rename(_unused_name(new.path)))
    except OSError as error:
        raise SetupError(f"Can't move {old.path}: {error.strerror}.", "Check its permissions.") from None


def _unused_name(path: Path) -> Path:
    """The path, with a number if it is taken: sets from elsewhere have a 1.png in every folder."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(name for name in names if not name.exists())
