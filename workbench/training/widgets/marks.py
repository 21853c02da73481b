"""What parts.js needs to show a tile's marks."""

from workbench.training.labels import MARKS, Marks
from workbench.training.tile import Tile


def mark_buttons(tile: Tile, marks: Marks | None) -> list[dict[str, object]]:
    """A button for each mark that the tile can have, pressed for those that it has."""
    return [{"mark": mark, "title": MARKS[mark], "on": mark in (marks or ())} for mark in tile.possible_marks]
