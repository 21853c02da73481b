"""How each game's tiles look."""

from typing import TYPE_CHECKING

from workbench.grid.cell import Cell
from workbench.grid.marks import MARKS
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.ui.svg import FONT, Markup, join, tag, text

if TYPE_CHECKING:
    from workbench.grid.board import Board

_BONUS_COLOURS = {"dl": "#1b7f4b", "tl": "#1f62c4", "dw": "#b25a00", "tw": "#c4283a"}


class Skin:
    """Ivory tiles on a slate panel. A tile is drawn around (0, 0), and the next is 100 units away."""

    font = FONT
    panel, rim, ink, trail = "#33415c", "#8393b2", "#14181f", "#ffe98f"
    felt = "#56688a"  # a CSS background, for a page to lay the board on
    side, radius = 86, 13
    letter_size = 54

    def face(self, board: "Board", cell: Cell) -> Markup:
        """What lies under a path."""
        colour = _BONUS_COLOURS.get(board.bonus(cell))
        return join(
            [
                colour and square(self.side + 9, self.radius + 4, fill=colour),
                square(self.side, self.radius, fill="#d3cdbd"),
                tag("rect", x=-42, y=-43, width=84, height=82, rx=self.radius - 1, fill="#fbf8f0"),
            ]
        )

    def lettering(self, board: "Board", cell: Cell, tile: str, ink: str) -> Markup:
        """What lies over a path. A blank tile's text is empty."""
        bonus = board.bonus(cell)
        return join([self.letters(tile, ink), _badge(bonus) if bonus else None])

    def letters(self, tile: str, ink: str) -> Markup:
        """A tile's text, smaller where it is long: A, Qu, U/M, RE-."""
        size = self.letter_size * min(1, 1.53 / max(len(tile), 1))
        shown = tile.capitalize() if tile.isalpha() else tile
        return text(shown, 0, 0, size, ink, "middle", font_weight=700)


def square(side: float, radius: float, **attributes: object) -> Markup:
    """A rounded square around (0, 0)."""
    return tag("rect", x=-side / 2, y=-side / 2, width=side, height=side, rx=radius, **attributes)


def _badge(bonus: str) -> Markup:
    shape = {"x": -49, "y": -49, "width": 36, "height": 22, "rx": 9}
    return join(
        [
            tag("rect", **shape, fill=_BONUS_COLOURS.get(bonus, Skin.panel), stroke="#fff", stroke_width=1.5),
            text(MARKS[bonus].label, -31, -38, 15, "#fff", "middle", font_weight=700),
        ]
    )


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

    def face(self, board: "Board", cell: Cell) -> Markup:
        variety = cell.row * 2 + cell.column
        return join(
            [
                square(self.side, self.radius, fill="#2f402d", transform="translate(0 3)"),
                square(self.side, self.radius, fill="#dfae68"),
                tag("rect", x=-42, y=-43, width=84, height=82, rx=8, fill=_WOOD[variety % 3]),
                tag("path", d=_GRAIN[variety % 2], fill="none", stroke="#e7b973", stroke_width=2),
            ]
        )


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

    def face(self, board: "Board", cell: Cell) -> Markup:
        frozen = cell in board.frozen
        return join(
            [
                cell in board.x2 and square(92, 22, fill=_MAGENTA),
                square(self.side, self.radius, fill="#5fb2e8" if frozen else "#f8e2d2"),
                tag("rect", x=-37, y=-39, width=73, height=74, rx=15, fill="#a9dcfa" if frozen else "#fff"),
                frozen and tag("path", d=_FROST, fill="none", stroke="#fff", stroke_width=2.2),
            ]
        )

    def lettering(self, board: "Board", cell: Cell, tile: str, ink: str) -> Markup:
        times = 2 if cell in board.dl else 3 if cell in board.tl else 1
        return join(
            [
                self.letters(tile, ink),
                tile in SPELLCAST_VALUES and text(SPELLCAST_VALUES[tile] * times, 29, 24, 15, ink, "end"),
                cell in board.gems and _GEM,
                cell in board.dl and self._badge("DL", -32, "#f6ee9a"),
                cell in board.tl and self._badge("TL", -32, "#ffb04a"),
                cell in board.x2 and self._badge("2X", 34, _MAGENTA),
            ]
        )

    def _badge(self, label: str, x: float, ring: str) -> Markup:
        return join(
            [
                tag("circle", cx=x, cy=-32, r=17, fill=self.panel, stroke=ring, stroke_width=2.2),
                text(label, x, -32, 14.5, "#fff", "middle", font_weight=700),
            ]
        )


_SKINS = {"wordhunt": WordHuntSkin(), "spellcast": SpellCastSkin()}
_PLAIN = Skin()


def skin_of(game: str) -> Skin:
    return _SKINS.get(game, _PLAIN)
