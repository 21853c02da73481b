"""The plain look of a letter grid. A game with a look of its own has a subclass in its `draw/skin.py`."""

from workbench import games
from workbench.grid import Cell, Grid
from workbench.ui.svg import FONT, Markup, join, tag, text

_BONUS_COLOURS = {"dl": "#1b7f4b", "tl": "#1f62c4", "dw": "#b25a00", "tw": "#c4283a"}


class Skin:
    """Ivory tiles on a slate panel. A tile is drawn around (0, 0), and the next is 100 units away."""

    font = FONT
    panel, rim, ink, trail = "#33415c", "#8393b2", "#14181f", "#ffe98f"
    felt = "#56688a"  # a CSS background, for a page to lay the board on
    side, radius = 86, 13
    letter_size = 54

    def face(self, board: Grid, cell: Cell) -> Markup:
        """What lies under a path."""
        colour = _BONUS_COLOURS.get(_bonus(board, cell))
        return join(
            [
                colour and square(self.side + 9, self.radius + 4, fill=colour),
                square(self.side, self.radius, fill="#d3cdbd"),
                tag("rect", x=-42, y=-43, width=84, height=82, rx=self.radius - 1, fill="#fbf8f0"),
            ]
        )

    def lettering(self, board: Grid, cell: Cell, tile: str, ink: str) -> Markup:
        """What lies over a path. A blank tile's text is empty."""
        bonus = _bonus(board, cell)
        return join([self.letters(tile, ink), _badge(bonus) if bonus else None])

    def letters(self, tile: str, ink: str) -> Markup:
        """A tile's text, smaller where it is long: A, Qu, U/M, RE-."""
        size = self.letter_size * min(1, 1.53 / max(len(tile), 1))
        shown = tile.capitalize() if tile.isalpha() else tile
        return text(shown, 0, 0, size, ink, "middle", font_weight=700)

    def is_playable(self, board: Grid, cell: Cell) -> bool:
        """Whether a path may cross this tile."""
        return True


SKIN = Skin()


def skin_of(game: str) -> Skin:
    """The look of the game with this name."""
    return games.named(game).load("draw.skin").SKIN


def square(side: float, radius: float, **attributes: object) -> Markup:
    """A rounded square around (0, 0)."""
    return tag("rect", x=-side / 2, y=-side / 2, width=side, height=side, rx=radius, **attributes)


def _bonus(board: Grid, cell: Cell) -> str:
    return next((bonus for bonus in _BONUS_COLOURS if cell in getattr(board, bonus, ())), "")


def _badge(bonus: str) -> Markup:
    shape = {"x": -49, "y": -49, "width": 36, "height": 22, "rx": 9}
    return join(
        [
            tag("rect", **shape, fill=_BONUS_COLOURS[bonus], stroke="#fff", stroke_width=1.5),
            text(bonus.upper(), -31, -38, 15, "#fff", "middle", font_weight=700),
        ]
    )
