"""Looking over labelled tiles, letter by letter, and mending the wrong ones."""

from collections import Counter
from pathlib import Path
from typing import TypedDict

from workbench.core.errors import InputError
from workbench.training.charts import panel
from workbench.training.draw import draw_tiles, tile_data_url
from workbench.training.labels import in_order, label_text, parse_letter, toggled
from workbench.training.mislabels import likely_mislabels
from workbench.training.tile import DISCARDED, Tile
from workbench.training.tileset import TileSetLike, as_tile_set, strays_note
from workbench.training.widgets.labeller import MarkButton, mark_buttons
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget

_PAGE = 120
_MISLABELS = "mislabels"
_CHECKING = "Checking the labels"


class _ShownTile(TypedDict):
    place: int
    picture: str
    title: str
    note: str


class _View(TypedDict):
    shelf: str  # a letter, "mislabels" or "discarded"
    tiles: list[_ShownTile]
    total: int
    discarded: int
    letters: list[tuple[str, int]]
    isChecked: bool
    mislabels: int
    canUndo: bool


class _Choice(TypedDict, total=False):
    place: int
    text: str
    marks: list[MarkButton]


class TileGallery(Widget):
    """A set's tiles by letter, its likely mislabels and its discarded tiles, to relabel or discard.

    The arrows choose a tile. A letter relabels it, / takes any other tile, and the digits toggle its marks.
    Delete discards it, and Ctrl Z undoes.

    Args:
        tiles: The set, or its folder; by default, your own.
        letter: The label to open on; by default, the likely mislabels if there are any.

    Examples:
        >>> gallery = wb.TileGallery(wb.training.demo_tiles(labelled=1), "E")
    """

    _esm = script("training/widgets/gallery.js")
    _css = stylesheet("training/widgets/training.css")

    _view = Synced[_View]()
    _choice = Synced[_Choice]()

    def __init__(self, tiles: TileSetLike = None, letter: str | None = None) -> None:
        self.tiles, shelf = as_tile_set(tiles), letter and parse_letter(letter)
        self._history: list[tuple[Tile, Tile]] = []
        self._load()
        super().__init__()
        first = min((tile.letter for tile in self._all if tile.letter), default="A")
        self._on_show(shelf or (_MISLABELS if self._looks_like else first))
        self._say(strays_note(self.tiles))

    def _load(self) -> None:
        labelled = self.tiles.labelled
        self._all = labelled + self.tiles.discarded
        self._looks_like, self._is_checked = _doubts(labelled), True

    def _on_refresh(self) -> None:
        if {tile.path for tile in self.tiles.labelled + self.tiles.discarded} != {t.path for t in self._all}:
            self._drop(_CHECKING)
            self._load()
            self._on_show(self._shelf_name)

    def _on_show(self, shelf: str) -> None:
        """A tile that is changed stays on the shelf until another is shown, so that nothing jumps."""
        by_path = {tile.path: tile for tile in self._all}
        if shelf == _MISLABELS:
            self._shelf = [by_path[path] for path in self._looks_like if path in by_path]
        else:
            self._shelf = [tile for tile in self._all if (tile.letter or DISCARDED) == shelf]
        self._shelf_name, self._place = shelf, 0
        self._redraw()

    def _on_go_to(self, place: int) -> None:
        page, self._place = self._place // _PAGE, max(0, min(place, len(self._shelf) - 1))
        if self._place // _PAGE != page:
            self._redraw()
        self._show_choice()

    def _on_move(self, step: int) -> None:
        self._on_go_to(self._place + step)

    def _on_turn_page(self, step: int) -> None:
        self._on_move(step * _PAGE)

    def _on_label(self, letter: str) -> None:
        self._changed(self._chosen, self.tiles.label(self._chosen, letter))

    def _on_toggle(self, mark: str) -> None:
        if (tile := self._chosen).letter and mark in tile.possible_marks:
            self._changed(tile, self.tiles.label(tile, tile.letter, toggled(tile.marks, mark)))

    def _on_discard(self) -> None:
        if self._chosen.letter:
            self._changed(self._chosen, self.tiles.discard(self._chosen))

    def _on_undo(self) -> None:
        if not self._history:
            raise InputError("There is nothing to undo.")
        before, after = self._history[-1]
        [restored] = self.tiles._save([(after, before)])
        self._history.pop()
        self._swap(after, restored)
        self._say(f"{restored.name} is as it was.", "good")

    @property
    def _chosen(self) -> Tile:
        if not self._shelf:
            raise InputError("There is no tile here.", "Choose a letter that has some.")
        return self._shelf[self._place]

    def _changed(self, before: Tile, after: Tile) -> None:
        self._history.append((before, after))
        self._swap(before, after)

    def _swap(self, old: Tile, new: Tile) -> None:
        for tiles in (self._all, self._shelf):
            tiles[:] = [new if tile.path == old.path else tile for tile in tiles]
        labelled, self._is_checked = [tile for tile in self._all if tile.letter], False
        self._redraw()
        self._in_background(_CHECKING, lambda _: _doubts(labelled), self._show_doubts)

    def _show_doubts(self, looks_like: dict[Path, str]) -> None:
        self._looks_like, self._is_checked = looks_like, True
        if self._shelf_name == _MISLABELS:
            self._shelf += [tile for tile in self._all if tile.path in looks_like and tile not in self._shelf]
        self._redraw()

    def _captioned(self, tile: Tile) -> tuple[str, str]:
        if not tile.letter:
            return "✕", "discarded"
        looks_like = self._looks_like.get(tile.path)
        note = f"looks like {looks_like}" if looks_like else tile.source or ""
        return label_text(tile.letter, tile.marks), note

    def _shown(self, place: int) -> _ShownTile:
        title, note = self._captioned(tile := self._shelf[place])
        return {"place": place, "picture": tile_data_url(tile), "title": title, "note": note}

    def _redraw(self) -> None:
        first = self._place - self._place % _PAGE
        shown = [self._shown(place) for place in range(len(self._shelf))[first : first + _PAGE]]
        counts = Counter(tile.letter for tile in self._all)
        self._view = {
            "shelf": self._shelf_name,
            "tiles": shown,
            "total": len(self._shelf),
            "discarded": counts.pop(None, 0),
            "letters": [(letter, counts[letter]) for letter in in_order(counts)],
            "isChecked": self._is_checked,
            "mislabels": sum(tile.path in self._looks_like for tile in self._all),
            "canUndo": bool(self._history),
        }
        self._show_choice()

    def _show_choice(self) -> None:
        tile = self._chosen if self._shelf else None
        marks = mark_buttons(tile, tile.marks) if tile and tile.letter else []
        self._choice = {"place": self._place, "text": tile.name, "marks": marks} if tile else {}

    def _still(self) -> Svg:
        shown = [(tile, *self._captioned(tile)) for tile in self._shelf[:16]]
        title = f"Gallery: {'likely mislabels' if self._shelf_name == _MISLABELS else self._shelf_name}"
        note = f"Tiles here: {len(self._shelf):,}. Choose one and type a letter to relabel it."
        drawn = draw_tiles(shown, title, columns=8)
        return panel(title, note, drawn.size[1], drawn, width=624)


def _doubts(labelled: list[Tile]) -> dict[Path, str]:
    """What each tile whose label is doubted looks like."""
    return {found.tile.path: found.looks_like for found in (likely_mislabels(labelled) if labelled else [])}
