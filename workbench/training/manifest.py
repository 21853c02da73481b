"""What is known of a set's tiles beyond their letters. A tile is known by the hash of its pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from workbench.core.document import Document
from workbench.grid import Cell
from workbench.training.labels import Marks, parse_letter, parse_marks
from workbench.training.tile import SOURCES, Tile
from workbench.vision.naming import NamedTile
from workbench.vision.profiles import Profile
from workbench.vision.questions import Pixels

MANIFEST = "tile-manifest.json"

_REMEMBERED = 2**16


class _Entry(NamedTuple):
    board: str | None = None
    cell: Cell | None = None
    marks: Marks | None = None
    source: str | None = None
    read: NamedTile | None = None


@dataclass
class Manifest:
    """Each board and each tile by its hash; and by a collected picture's hash, that of its board."""

    boards: dict[str, Profile] = field(default_factory=dict)
    entries: dict[str, _Entry] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)

    def tile(self, path: Path, pixels: Pixels, digest: str) -> Tile:
        board, cell, marks, source, read = self.entries.get(digest, _Entry())
        return Tile(path, pixels, digest, board, self.boards.get(board or ""), cell, marks, source, read)

    def recording(self, tiles: Iterable[Tile]) -> "Manifest":
        for tile in tiles:
            self.entries[tile.digest] = _Entry(tile.board, tile.cell, tile.marks, tile.source, tile.read)
            if tile.board and tile.profile:
                self.boards[tile.board] = tile.profile
        return self

    def without(self, tiles: Sequence[Tile]) -> "Manifest":
        for tile in tiles:
            self.entries.pop(tile.digest, None)
        boards = {tile.board for tile in tiles}
        self.pictures = {picture: board for picture, board in self.pictures.items() if board not in boards}
        for board in boards - {entry.board for entry in self.entries.values()}:
            self.boards.pop(board or "", None)
        return self


def manifest_in(folder: Path) -> Document[Manifest]:
    return Document(folder / MANIFEST, Manifest, _parse, _dump)


def _parse(fields: dict[str, Any]) -> Manifest:
    boards = {board: Profile.parse(layout) for board, layout in fields["boards"].items()}
    entries = {digest: _entry(*map(known.get, _Entry._fields)) for digest, known in fields["tiles"].items()}
    return Manifest(boards, entries, {key: str(board) for key, board in fields.get("pictures", {}).items()})


def _dump(manifest: Manifest) -> dict[str, Any]:
    return {
        "boards": {board: profile.fields() for board, profile in manifest.boards.items()},
        "tiles": {digest: _fields(entry) for digest, entry in manifest.entries.items()},
        "pictures": manifest.pictures,
    }


# The file is read and written with every label, and only one of its entries changes.
@lru_cache(maxsize=_REMEMBERED)
def _entry(
    board: str | None, cell: str | None, marks: str | None, source: str | None, read: str | None
) -> _Entry:
    if source not in (None, *SOURCES) or not isinstance(board, str | None):
        raise ValueError(board, source)
    place = None if cell is None else Cell.parse(cell)
    return _Entry(
        board,
        place,
        None if marks is None else parse_marks(marks),
        source,
        _parse_read(read) if read else None,
    )


@lru_cache(maxsize=_REMEMBERED)
def _fields(entry: _Entry) -> dict[str, str]:
    marks = None if entry.marks is None else " ".join(sorted(entry.marks))
    written = entry._asdict() | {"cell": entry.cell and entry.cell.name, "marks": marks}
    written["read"] = entry.read and _read_text(entry.read)
    return {name: value for name, value in written.items() if value is not None}


def _read_text(read: NamedTile) -> str:
    """The tile, its confidence, its marks, its alternatives, and whether it is covered: `O|0.5|dl|Q D|`."""
    lists = " ".join(sorted(read.marks)), " ".join(read.alternatives)
    return "|".join([read.text, f"{read.confidence:.4f}", *lists, "covered" * read.covered])


def _parse_read(text: str) -> NamedTile:
    letter, confidence, marks, others, covered = text.split("|")
    if not 0 <= float(confidence) <= 1:
        raise ValueError(text)
    return NamedTile(
        parse_letter(letter), float(confidence), parse_marks(marks), (*others.split(),), bool(covered)
    )
