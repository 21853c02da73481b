"""Pictures for the board viewer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from workbench.grid.draw.board import board_size, place
from workbench.ui.svg import FAINT, INK, Svg, picture, text
from workbench.viewer.draft import Draft
from workbench.viewer.viewing import Viewing
from workbench.vision.draw import embedded

if TYPE_CHECKING:
    from workbench.vision.questions import Pixels

_BOARD_SIDE = 280
_LINE = 28
_LIST_WIDTH = 260


def draw_answers(draft: Draft, viewing: Viewing, plays: Sequence[Any] | None) -> Svg:
    """A board with its best play, beside the first few words."""
    board = viewing.board(draft.filled("A"))
    pitch = _BOARD_SIDE / max(board.height, board.width, 4)
    width, height = board_size(board, pitch, coordinates=True)
    best = {"path": plays[0].path, "swaps": getattr(plays[0], "swaps", None)} if plays else {}
    drawn = viewing.draw(board, **best, doubts=draft.doubts, blanks=draft.blanks, pitch=pitch)
    left, right = width + 20, width + _LIST_WIDTH
    lines = [
        (
            text(
                play.word + " *" * play.obscure, left, y, 16, FAINT if play.obscure else INK, font_weight=700
            ),
            text(f"{play.score:,}", right, y, 16, anchor="end"),
        )
        for play, y in zip(plays or (), range(64, _BOARD_SIDE + _LINE, _LINE), strict=False)
    ]
    title = "Best words (* is obscure)" if plays else "Paste a screenshot, or type letters."
    heading = text("No words." if plays is not None and not plays else title, left, 32, 14, FAINT)
    return picture(right + 12, max(height, _BOARD_SIDE + _LINE), title, place(drawn, 0, 0), heading, lines)


def draw_crop(crop: "Pixels") -> Svg:
    """One tile as it was cut out."""
    side = len(crop)
    return picture(side, side, "The tile in the picture", embedded(crop, 0, 0, side, side))
