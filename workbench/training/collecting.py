"""Getting tiles into a set from pictures, folders of them, and a game being played."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError, NoBoardError
from workbench.core.storage import as_path
from workbench.core.wording import counted
from workbench.training.suggestions import suggestions
from workbench.training.teaching import profile_of
from workbench.training.tile import Tile, as_letter, digest_of
from workbench.training.tileset import TileSet, TileSetLike, as_tile_set, board_id_of
from workbench.vision import PictureLike, Reading, StartScreenError, load_picture, read_board
from workbench.vision.appearances import shipped_games, size_of
from workbench.vision.picture import picture_name
from workbench.vision.profiles import game_name, saved_profiles
from workbench.vision.questions import Pixels

Corners = Sequence[Sequence[float]]
Shape = Sequence[int] | Sequence[str]

# A wrong label would teach the mistake, so the bar is higher than that for reading a tile with no flag.
_SURE_AS_A_LABEL = 0.99


class Uploaded(bytes):
    """A file's content, with the name that the user knows it by."""

    name = ""


@dataclass(eq=False, repr=False)
class Collected:
    """What `collect` found.

    Attributes:
        boards: The number of boards that were cut.
        tiles: The tiles that are new to the set.
        repeats: The number of tiles that it had already.
        no_board: The pictures in which no board was found.
        skipped: A note on each file that was skipped.
        with_board: The pictures in which a board was found.
        accepted: The number of tiles that were labelled as they were read.
    """

    boards: int = 0
    tiles: list[Tile] = field(default_factory=list)
    repeats: int = 0
    no_board: list[PictureLike] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    with_board: list[PictureLike] = field(default_factory=list)
    accepted: int = 0

    def _add(self, reading: Reading, into: TileSet, game: str | None) -> None:
        new = into.add_reading(reading, game=game)
        self.boards += 1
        self.tiles += new
        self.repeats += len(reading.tiles) - len(new)

    def __add__(self, other: "Collected") -> "Collected":
        return Collected(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))

    def __bool__(self) -> bool:
        return bool(self.boards or self.no_board or self.skipped)

    @property
    def summary(self) -> str:
        """The numbers of tiles, boards and repeats, as a sentence."""
        repeats = f" Skipped {counted(self.repeats, 'repeated tile')}." if self.repeats else ""
        accepted = f" Labelled {counted(self.accepted, 'sure tile')} as read." if self.accepted else ""
        return (
            f"{counted(len(self.tiles), 'new tile')} from {counted(self.boards, 'board')}.{repeats}{accepted}"
        )

    def __str__(self) -> str:
        parts = [self.summary] if self.boards or not self else []
        if self.no_board:
            parts.append(f"No board was found in {counted(len(self.no_board), 'picture')}: mark its corners.")
        if self.skipped:
            parts.append(f"Skipped {counted(len(self.skipped), 'file')}. {self.skipped[0]}")
        return " ".join(parts)

    def __repr__(self) -> str:
        return f"<Collected: {self}>"


def collect(
    pictures: PictureLike | Iterable[PictureLike],
    tiles: TileSetLike = None,
    game: str | None = None,
    *,
    corners: Corners | None = None,
    shape: Shape | None = None,
    accept_sure: bool = False,
    progress: Progress | bool = True,
) -> Collected:
    """Cut the board in each picture into tiles that wait for labels. Repeats are skipped.

    Args:
        pictures: A picture, a folder of them, or a list of either.
        tiles: The set to add to, or its folder; by default, your own.
        game: A name for a game of your own, or a shipped game's name for a new look of it. By default each
            picture says which game it is of.
        corners: Where a board isn't found, its corners as for `read_board`. Give them once: later pictures
            of that game are searched for a board like it.
        shape: The board's rows and columns, which a new game's corners need.
        accept_sure: Whether to label the tiles that the reader is 99% sure of as it reads them, so that
            only the rest wait.
        progress: Whether to show a bar; or a function of the pictures done and their number.

    Examples:
        >>> wb.training.collect(wb.sample_picture(), "collected", progress=False).boards
        1
    """
    tiles, game, collected = as_tile_set(tiles), _checked_title(game), Collected()
    sources, boards = list(_expanded(pictures)), set()
    with progress_bar("pictures", progress) as advance:
        for done, source in enumerate(sources):
            advance(done, len(sources))
            try:
                picture = load_picture(source, whole=corners is not None)
            except InputError as error:
                collected.skipped.append(_note(source, str(error)))
                continue
            try:
                boards.add(_take(picture, collected, tiles, game, corners, shape))
                collected.with_board.append(source)
            except StartScreenError:
                collected.skipped.append(_note(source, f"{picture_name(source)} shows the start screen."))
            except NoBoardError:
                collected.no_board.append(source)
    if accept_sure:
        accepted = {tile.digest: tile for tile in _accept_sure(tiles, boards)}
        collected.tiles = [accepted.get(tile.digest, tile) for tile in collected.tiles]
        collected.accepted = len(accepted)
    return collected


def collect_live(
    frames: Iterable[Pixels], tiles: TileSetLike = None, game: str | None = None
) -> Iterator[Collected]:
    """Collect each new board in a stream of screenshots once it is at rest, and give the running tally."""
    tiles, game, collected = as_tile_set(tiles), _checked_title(game), Collected()
    previous, taken = None, set()
    for frame in frames:
        try:
            reading = _read(frame, tiles, game)
        except NoBoardError:
            previous = None
        else:
            if reading.board == previous and reading.board not in taken:
                collected._add(reading, tiles, game)
                taken.add(reading.board)
            previous = reading.board
        yield collected


def _take(
    picture: Pixels,
    collected: Collected,
    tiles: TileSet,
    game: str | None,
    corners: Corners | None,
    shape: Shape | None,
) -> str | None:
    """Add a picture's board, and give its id. One that was cut before might be cut a pixel off this time."""
    digest = digest_of(load_picture(picture))
    if corners is None and _is_well_cut(known := tiles._from_picture(digest), shape):
        collected.boards += 1
        collected.repeats += len(known)
        return known[0].board
    reading = _read(picture, tiles, game, corners, shape)
    collected._add(reading, tiles, game)
    tiles._note_picture(digest, board := board_id_of(reading))
    return board


def _is_well_cut(known: list[Tile], shape: Shape | None) -> bool:
    """Whether a board's tiles have the shape that is asked for, and were mostly kept."""
    if not (known and (board := known[0].profile)):
        return False
    has_shape = shape is None or tuple(shape) in (board.shape, size_of(board.shape))
    kept = sum(tile.state != "discarded" for tile in known)
    return has_shape and kept > "".join(board.shape).count("#") / 2


def _accept_sure(tiles: TileSet, boards: set[str | None]) -> list[Tile]:
    waiting = [tile for tile in tiles.unlabelled if tile.board in boards]
    return tiles._save(
        (tile, tiles._labelled(tile, read.letter, read.marks, "accepted"))
        for tile, read in zip(waiting, suggestions(waiting), strict=True)
        if read.confidence >= _SURE_AS_A_LABEL
    )


def _read(
    picture: Pixels,
    tiles: TileSet,
    game: str | None,
    corners: Corners | None = None,
    shape: Shape | None = None,
) -> Reading:
    """The board as `read_board` finds it; or if that is none of the game's size, one like its others."""
    name = game_name(game) if game else None
    shipped = name if name in shipped_games() else None
    if corners is not None:
        if name != shipped and shape is None:
            raise InputError("Give a new game's shape with its corners, as its rows and columns.")
        return _filled(read_board(picture, shipped, corners=corners, shape=shape))
    known = (profile_of(list(tiles._boards(name).values())) or saved_profiles().get(name)) if name else None
    try:
        reading = read_board(picture, shipped, shape=shape)
    except NoBoardError as error:
        if not known or isinstance(error, StartScreenError):
            raise
        return _filled(read_board(picture, profile=known))
    if (
        known
        and reading.game not in shipped_games()
        and reading.lattice.shape not in map(size_of, known.shapes)
    ):
        with suppress(NoBoardError):
            reading = read_board(picture, profile=known)
    return _filled(reading)


def _filled(reading: Reading) -> Reading:
    """With a tile in each doubtful hole, which is likely to be a letter that the reader can't make out."""
    return replace(reading, _named={cell: as_letter(tile) for cell, tile in reading._named.items()})


def _checked_title(game: str | None) -> str | None:
    """A game's name, checked. It keeps its spelling, by which the user will be offered it."""
    return game.strip() if game and game_name(game) else None


def _expanded(pictures: PictureLike | Iterable[PictureLike]) -> Iterator[PictureLike]:
    if isinstance(pictures, str | os.PathLike):
        path = as_path(pictures)
        if not path.exists():
            raise InputError(f"There is no picture or folder {path}.", "Check the name.")
        inside = (file for file in sorted(path.rglob("*")) if file.is_file())
        shown = (f for f in inside if not any(part[0] == "." for part in f.relative_to(path).parts))
        yield from shown if path.is_dir() else [path]
    elif isinstance(pictures, Iterable) and not any(hasattr(pictures, a) for a in ("shape", "read", "hex")):
        for picture in pictures:
            yield from _expanded(picture)  # type: ignore[arg-type]
    else:
        yield pictures  # type: ignore[misc]


def _note(source: PictureLike, problem: str) -> str:
    return f"{source.name}: {problem}" if isinstance(source, Uploaded) else problem
