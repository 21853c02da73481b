"""How Word Hunt's tiles look."""

from workbench.grid import Cell, Grid
from workbench.grid.draw.skin import Skin, square
from workbench.ui.svg import Markup, join, tag

_WOOD = ("#efc685", "#f1cb8e", "#ecc17e")
_GRAIN = (
    "M-39-27q22-4 40 0t38-1M-39 3q26 4 44 0t34 1M-39 29q18-3 36 0t42-1",
    "M-39-17q30 4 48 0t30 0M-39 19q20-4 42 0t36-1",
)


class WordHuntSkin(Skin):
    """Tan wood on a dark green panel."""

    panel, rim, ink, trail = "#475e43", "#9be58c", "#0d0904", "#ffffff"
    felt = "#4f8a4a"
    side, radius = 87, 9
    letter_size = 60

    def face(self, board: Grid, cell: Cell) -> Markup:
        variety = cell.row * 2 + cell.column
        return join(
            [
                square(self.side, self.radius, fill="#2f402d", transform="translate(0 3)"),
                square(self.side, self.radius, fill="#dfae68"),
                tag("rect", x=-42, y=-43, width=84, height=82, rx=8, fill=_WOOD[variety % 3]),
                tag("path", d=_GRAIN[variety % 2], fill="none", stroke="#e7b973", stroke_width=2),
            ]
        )


SKIN = WordHuntSkin()
