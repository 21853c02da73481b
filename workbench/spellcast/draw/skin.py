"""How SpellCast's tiles look."""

from workbench.grid import Cell, Grid
from workbench.grid.draw.skin import Skin, square
from workbench.spellcast.board import LETTER_VALUES, Board
from workbench.ui.svg import Markup, join, tag, text

_MAGENTA = "#fb2ee6"
_FROST = (
    "M-26-34v16M-33-30l14 8M-33-22l14-8M26-34v16M19-30l14 8M19-22l14-8"
    "M-14 36l7-9 6 7 7-8 6 10M-38 2l8-5M38 6l-8-6"
)
_GEM = join(
    [
        tag("path", d="M-26 10l6 4v12l-6 4-6-4V14z", fill="#f850f0", stroke="#8a1690", stroke_width=1.2),
        tag("path", d="M-26 14l3 2v8l-3 2-3-2v-8z", fill="#ff8dfb"),
    ]
)


class SpellCastSkin(Skin):
    """White tiles on a night-blue panel, with values, gems and badges."""

    font = "Verdana,'DejaVu Sans',sans-serif"
    panel, rim, ink, trail = "#020c1a", "#0f4c7c", "#040b18", "#ffe98f"
    felt = "linear-gradient(160deg, #2b2670, #123f6b)"
    side, radius = 80, 17
    letter_size = 41

    def face(self, board: Grid, cell: Cell) -> Markup:
        assert isinstance(board, Board)
        frozen = cell in board.frozen
        return join(
            [
                cell in board.x2 and square(92, 22, fill=_MAGENTA),
                square(self.side, self.radius, fill="#5fb2e8" if frozen else "#f8e2d2"),
                tag("rect", x=-37, y=-39, width=73, height=74, rx=15, fill="#a9dcfa" if frozen else "#fff"),
                frozen and tag("path", d=_FROST, fill="none", stroke="#fff", stroke_width=2.2),
            ]
        )

    def lettering(self, board: Grid, cell: Cell, tile: str, ink: str) -> Markup:
        assert isinstance(board, Board)
        times = 2 if cell in board.dl else 3 if cell in board.tl else 1
        return join(
            [
                self.letters(tile, ink),
                tile and text(LETTER_VALUES[tile] * times, 29, 24, 15, ink, "end"),
                cell in board.gems and _GEM,
                cell in board.dl and self._badge("DL", -32, "#f6ee9a"),
                cell in board.tl and self._badge("TL", -32, "#ffb04a"),
                cell in board.x2 and self._badge("2X", 34, _MAGENTA),
            ]
        )

    def is_playable(self, board: Grid, cell: Cell) -> bool:
        assert isinstance(board, Board)
        return cell not in board.frozen

    def _badge(self, label: str, x: float, ring: str) -> Markup:
        return join(
            [
                tag("circle", cx=x, cy=-32, r=17, fill=self.panel, stroke=ring, stroke_width=2.2),
                text(label, x, -32, 14.5, "#fff", "middle", font_weight=700),
            ]
        )


SKIN = SpellCastSkin()
