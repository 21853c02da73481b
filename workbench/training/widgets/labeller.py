"""Labelling tiles by keyboard."""

from typing import TypedDict

from workbench.grid.marks import MARKS
from workbench.training.draw import FACE_PITCH, Face, draw_faces, draw_set, tile_data_url
from workbench.training.evaluation import Model
from workbench.training.labelling import Labelling
from workbench.training.labels import Marks, in_order, label_text
from workbench.training.tile import Tile
from workbench.training.tileset import TileSetLike, as_tile_set, strays_note
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import FAINT, Svg, picture, place, text
from workbench.ui.widget import Synced, Widget
from workbench.vision.draw import embedded


class MarkButton(TypedDict):
    mark: str
    title: str
    on: bool


class _InHand(TypedDict):
    picture: str
    letter: str
    marks: list[MarkButton]
    remark: str
    board: str


class _View(TypedDict):
    tile: _InHand | None
    left: int
    labelled: int
    letters: list[tuple[str, int]]
    canUndo: bool
    canGoBack: bool


class TileLabeller(Widget):
    """Label a set's waiting tiles, the least certain first. Each label is on disk as soon as it is given.

    Enter accepts the suggestion, a letter corrects it, and / takes any other tile, such as QU or U/M. The
    digits toggle marks. → skips, ← goes back, and ↑ and ↓ move along the board. Ctrl Enter accepts the whole
    board, Delete discards, and Ctrl Z undoes.

    Args:
        tiles: The set, or its folder; by default, your own.
        model: A reader to make the suggestions. By default they are what `read_board` gives.

    Examples:
        >>> labeller = wb.TileLabeller(wb.training.demo_tiles(labelled=0, unlabelled=1))
    """

    _esm = script("training/widgets/labeller.js")
    _css = stylesheet("training/widgets/training.css")

    _view = Synced[_View]()

    def __init__(self, tiles: TileSetLike = None, model: Model | None = None) -> None:
        self.tiles = as_tile_set(tiles)
        self._labelling = Labelling(self.tiles, model)
        super().__init__()
        self._redraw()
        self._say(strays_note(self.tiles))

    def _on_refresh(self) -> None:
        if self._labelling.is_stale():
            self._labelling.reload()
            self._redraw()

    def _on_step(self, name: str, **arguments: object) -> None:
        """Call a public method of `Labelling`."""
        assert not name.startswith("_")
        getattr(self._labelling, name)(**arguments)
        self._redraw()

    def _redraw(self) -> None:
        labelling = self._labelling
        self._view = {
            "tile": None if labelling.place is None else self._in_hand(labelling.place),
            "left": labelling.left,
            "labelled": labelling.counts.total(),
            "letters": [(letter, labelling.counts[letter]) for letter in in_order(+labelling.counts)],
            "canUndo": labelling.can_undo,
            "canGoBack": labelling.can_go_back,
        }

    def _in_hand(self, here: int) -> _InHand:
        labelling = self._labelling
        tile, (letter, marks) = labelling.tiles[here], labelling.shown(here)
        remarks = {
            "waiting": f"Suggested, {labelling.suggestions[here].confidence:.0%} sure",
            "labelled": f"Labelled ({tile.source})" if tile.source else "Labelled",
            "discarded": "Discarded: a label brings it back",
        }
        faces = [Face(labelling.tiles[n], label_text(*labelling.shown(n)), n) for n in labelling.board]
        return {
            "picture": tile_data_url(tile),
            "letter": letter,
            "marks": mark_buttons(tile, marks),
            "remark": remarks[tile.state],
            "board": draw_faces(faces, here) if tile.board else "",
        }

    def _still(self) -> Svg:
        if (here := self._labelling.place) is None:
            return draw_set(self.tiles.labelled, 0)
        shown, tile = self._in_hand(here), self._labelling.tiles[here]
        rows, columns = (len(tile.profile.shape), len(tile.profile.shape[0])) if tile.profile else (0, 0)
        return picture(
            380 + FACE_PITCH * columns,
            max(220, 44 + FACE_PITCH * rows),
            "The labeller",
            text(f"Label tiles: {self._labelling.left:,} to go", 8, 16, 16, font_weight=700),
            embedded(tile.pixels, 8, 40, 168, 168),
            text(shown["letter"], 192, 110, min(72, 200 / len(shown["letter"])), font_weight=800),
            text(shown["remark"], 192, 160, 13, FAINT),
            shown["board"] and place(Svg(shown["board"]), 372, 40),
        )


def mark_buttons(tile: Tile, marks: Marks | None) -> list[MarkButton]:
    """A button for each mark that the tile can have, pressed for those that it has."""
    return [
        {"mark": mark, "title": MARKS[mark].label, "on": mark in (marks or ())}
        for mark in tile.possible_marks
    ]
