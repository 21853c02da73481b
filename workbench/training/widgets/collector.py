"""Collecting tiles from pictures, a folder or the screen."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypedDict

import numpy as np
import traitlets

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.training.collecting import Collected, Uploaded, collect, collect_live
from workbench.training.draw import draw_set, tile_data_url
from workbench.training.tileset import TileSetLike, as_tile_set
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.upload import Upload
from workbench.ui.widget import Synced, Widget
from workbench.vision import PictureLike, load_picture
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.corners import Marking, marking
from workbench.vision.profiles import game_title, saved_profiles
from workbench.vision.questions import Pixels

_LATEST = 12
_SECONDS_BETWEEN_LOOKS = 0.5
_LOOKS_BEFORE_ASKING = 20


class _View(TypedDict):
    canMarkAgain: bool
    games: list[str]
    latest: list[str]


class TileCollector(Widget):
    """Collect tiles from pasted, dropped or chosen pictures, from a folder, or from the screen as you play.

    Where no board is found you mark its corners, once: arrows move, Space marks and Enter reads. If a board
    is cut badly, **Undo, and mark the corners** takes back the waiting tiles of the pictures just added.

    Args:
        tiles: The set to add to, or its folder; by default, your own.
        game: A shipped game, or a name for one of your own.
        pictures: Pictures or a folder to collect at once.

    Examples:
        >>> wb.TileCollector("collected", pictures=wb.sample_picture()).message["kind"]
        'good'
    """

    _esm = script("training/widgets/collector.js")
    _css = stylesheet("vision/corners.css", "training/widgets/training.css")

    game = traitlets.Unicode().tag(sync=True)
    """The game's name; with none, each picture says which game it is of."""

    _view = Synced[_View]()
    _tally = Synced[str](str)
    _marking = Synced[Marking]()

    def __init__(self, tiles: TileSetLike = None, game: str | None = None, pictures: Any = None) -> None:
        self.tiles, self._upload = as_tile_set(tiles), Upload()
        self._arrived: list[Any] = []
        self._refused: list[str] = []
        self._is_collecting = False
        self._unmarked: list[PictureLike] = []
        self._picture: Pixels | None = None
        collected = Collected() if pictures is None else collect(pictures, self.tiles, game)
        super().__init__(game=game or "")
        self._show(collected)

    def _on_upload(self, name: str, offset: int, size: int, files: Sequence[bytes] = (b"",)) -> None:
        try:
            whole = self._upload.add(files[0], offset, size)
        except InputError as error:
            self._refused.append(f"{name}: {error}")
            return
        if whole is not None:
            uploaded = Uploaded(whole)
            uploaded.name = name
            self._arrived.append(uploaded)

    def _on_uploaded(self) -> None:
        self._collect()

    def _on_folder(self, path: str) -> None:
        if not (path := path.strip().strip("\"'")):
            raise InputError("Type the path of a folder first.")
        self._arrived.append(path)
        self._collect()

    def _on_watch(self) -> None:
        from workbench.autoplay.desktop import Screen

        def frames(screen: Screen, progress: Progress) -> Iterator[Pixels]:
            while True:
                progress(0, 1)
                yield _side_by_side([screen.grab(monitor).pixels for monitor in screen.monitors])
                time.sleep(_SECONDS_BETWEEN_LOOKS)

        def work(progress: Progress) -> None:
            boards = 0
            with Screen() as screen:
                stream = frames(screen, progress)
                for looks, collected in enumerate(collect_live(stream, self.tiles, self.game.strip())):
                    if collected.boards > boards:
                        boards = collected.boards
                        self._show(collected)
                    elif not boards and looks == _LOOKS_BEFORE_ASKING:
                        self._show(Collected(no_board=[next(stream)]))
                        break

        self._in_background("Watching the screen", work)

    def _on_corners(self, corners: list[list[float]], shape: list[Any], game: str) -> None:
        """The other pictures with no board are tried again, as they are likely to be laid out the same."""
        assert self._picture is not None
        if not self.game.strip() and game == ANY_GRID.game:
            raise InputError("This board is of a new game.", "Type your game's name, and press Read.")
        self.game = self.game.strip() or game_title(game)
        marked = collect(self._picture, self.tiles, self.game, corners=corners, shape=shape)
        self._arrived += self._unmarked[1:]
        self._on_stop_marking()
        self._collect(replace(self._latest, no_board=[]) + marked)

    def _on_mark_again(self) -> None:
        """A wrong size or corner would otherwise spoil every later picture of the game."""
        game = next((tile.game for tile in self._latest.tiles), None)
        self.tiles._forget(self._latest.tiles)
        self._unmarked = [*self._latest.with_board, *self._unmarked]
        self._show(Collected())
        self._ask_for_corners(game)

    def _on_stop_marking(self) -> None:
        self._unmarked = []
        self._ask_for_corners()

    def _collect(self, earlier: Collected | None = None) -> None:
        """Collect all that has arrived, and all that arrives meanwhile."""

        def arrivals() -> list[Any]:
            with self._turn:
                self._is_collecting = bool(self._arrived)
                return [self._arrived.pop(0) for _ in range(len(self._arrived))]

        def work(progress: Progress) -> None:
            collected = earlier or Collected()
            try:
                while pictures := arrivals():
                    collected += collect(pictures, self.tiles, self.game.strip(), progress=progress)
            finally:
                self._is_collecting = False
                refused, self._refused = self._refused, []
                self._show(collected + Collected(skipped=refused))

        if self._is_collecting:
            return
        if self._work.get("label") in (None, "Collecting"):
            self._wait()  # the last collection may still be showing its result
            self._is_collecting = True
        self._in_background("Collecting", work)

    def _on_refresh(self) -> None:
        self._tally = f"{len(self.tiles.unlabelled):,} waiting for labels, {len(self.tiles):,} labelled"

    def _show(self, collected: Collected) -> None:
        self._latest = collected
        self._on_refresh()
        self._view = {
            "canMarkAgain": bool(collected.with_board),
            "games": [game_title(game) for game in (*shipped_games(), *saved_profiles())],
            "latest": [tile_data_url(tile) for tile in collected.tiles[-_LATEST:]],
        }
        if collected.no_board:
            self._unmarked += collected.no_board
            self._ask_for_corners()
        if collected:
            self._say(
                str(collected), "good" if collected.boards else "info" if collected.no_board else "error"
            )

    def _ask_for_corners(self, read_as: str | None = None) -> None:
        self._picture = load_picture(self._unmarked[0]) if self._unmarked else None
        self._marking = marking(self._picture, self.game.strip() or read_as or next(iter(shipped_games())))

    def _still(self) -> Svg:
        return draw_set(self.tiles.labelled, len(self.tiles.unlabelled))


def _side_by_side(pictures: Sequence[Pixels]) -> Pixels:
    height = max(map(len, pictures))
    return np.hstack([np.pad(picture, ((0, height - len(picture)), (0, 0), (0, 0))) for picture in pictures])
