"""How the tiles of each grid game look. A tile is drawn around (0, 0), and the next is 100 units away."""

from workbench import spellcast, wordhunt
from workbench.grid import Cell, Grid
from workbench.spellcast.board import LETTER_VALUES
from workbench.ui.svg import FONT, Markup, join, tag, text


def square(side: float, radius: float, **attributes: object) -> Markup:
    """A rounded square around (0, 0)."""
    return tag("rect", x=-side / 2, y=-side / 2, width=side, height=side, rx=radius, **attributes)


class WordHuntSkin:
    """Tan wood on a dark green panel."""

    name = "Word Hunt"
    font = FONT
    panel, rim, ink, trail = "#475e43", "#9be58c", "#0d0904", "#ffffff"
    side, radius = 87, 9
    _WOOD = ("#efc685", "#f1cb8e", "#ecc17e")
    _GRAIN = (
        "M-39-27q22-4 40 0t38-1M-39 3q26 4 44 0t34 1M-39 29q18-3 36 0t42-1",
        "M-39-17q30 4 48 0t30 0M-39 19q20-4 42 0t36-1",
    )

    def face(self, board: Grid, cell: Cell) -> Markup:
        """What lies under a path."""
        variety = cell.row * 2 + cell.column
        return join(
            [
                square(self.side, self.radius, fill="#2f402d", transform="translate(0 3)"),
                square(self.side, self.radius, fill="#dfae68"),
                tag("rect", x=-42, y=-43, width=84, height=82, rx=8, fill=self._WOOD[variety % 3]),
                tag("path", d=self._GRAIN[variety % 2], fill="none", stroke="#e7b973", stroke_width=2),
            ]
        )

    def lettering(self, board: Grid, cell: Cell, letter: str, ink: str) -> Markup:
        """What lies over a path. A blank tile's letter is empty."""
        if letter == "Q" and isinstance(board, wordhunt.Board) and board.qu:
            return text("Qu", 0, 0, 46, ink, "middle", font_weight=700)
        return text(letter, 0, 0, 60, ink, "middle", font_weight=700)


class SpellCastSkin:
    """White tiles on a night-blue panel, with values, gems and badges."""

    name = "SpellCast"
    font = "Verdana,'DejaVu Sans',sans-serif"
    panel, rim, ink, trail = "#020c1a", "#0f4c7c", "#040b18", "#ffe98f"
    side, radius = 80, 17
    _MAGENTA = "#fb2ee6"
    _FROST = (
        "M-26-34v16M-33-30l14 8M-33-22l14-8M26-34v16M19-30l14 8M19-22l14-8"
        "M-14 36l7-9 6 7 7-8 6 10M-38 2l8-5M38 6l-8-6"
    )

    def face(self, board: Grid, cell: Cell) -> Markup:
        assert isinstance(board, spellcast.Board)
        frozen = cell in board.frozen
        return join(
            [
                cell in board.x2 and square(92, 22, fill=self._MAGENTA),
                square(self.side, self.radius, fill="#5fb2e8" if frozen else "#f8e2d2"),
                tag("rect", x=-37, y=-39, width=73, height=74, rx=15, fill="#a9dcfa" if frozen else "#fff"),
                frozen and tag("path", d=self._FROST, fill="none", stroke="#fff", stroke_width=2.2),
            ]
        )

    def lettering(self, board: Grid, cell: Cell, letter: str, ink: str) -> Markup:
        assert isinstance(board, spellcast.Board)
        times = 2 if cell in board.dl else 3 if cell in board.tl else 1
        return join(
            [
                text(letter, 0, 0, 41, ink, "middle", font_weight=700),
                letter and text(LETTER_VALUES[letter] * times, 29, 24, 15, ink, "end"),
                cell in board.gems and self._gem(),
                cell in board.dl and self._badge("DL", -32, "#f6ee9a"),
                cell in board.tl and self._badge("TL", -32, "#ffb04a"),
                cell in board.x2 and self._badge("2X", 34, self._MAGENTA),
            ]
        )

    def _gem(self) -> Markup:
        return join(
            [
                tag(
                    "path",
                    d="M-26 10l6 4v12l-6 4-6-4V14z",
                    fill="#f850f0",
                    stroke="#8a1690",
                    stroke_width=1.2,
                ),
                tag("path", d="M-26 14l3 2v8l-3 2-3-2v-8z", fill="#ff8dfb"),
            ]
        )

    def _badge(self, label: str, x: float, ring: str) -> Markup:
        return join(
            [
                tag("circle", cx=x, cy=-32, r=17, fill=self.panel, stroke=ring, stroke_width=2.2),
                text(label, x, -32, 14.5, "#fff", "middle", font_weight=700),
            ]
        )


Skin = WordHuntSkin | SpellCastSkin


def skin_of(board: Grid) -> Skin:
    """The look of the game that a board belongs to."""
    return SpellCastSkin() if isinstance(board, spellcast.Board) else WordHuntSkin()
