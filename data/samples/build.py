"""Draw the sample screenshots.

Run: uv run python data/samples/build.py
"""

import io
from pathlib import Path

from PIL import Image

from workbench import spellcast, wordhunt
from workbench.grid.draw.board import board_size, draw_board
from workbench.ui.svg import Svg, picture, place, tag, text


def phone() -> Svg:
    board = wordhunt.Board.parse("WORA GDEN AMTS PILE")
    width, _ = board_size(board, 70)
    return picture(
        390,
        844,
        "A phone showing Word Hunt",
        tag("rect", width=390, height=844, fill="#6a9c63"),
        (tag("path", d=f"M{x} 844l844-844", stroke="#64955d", stroke_width=14) for x in range(-840, 390, 44)),
        tag("rect", width=390, height=50, fill="#000"),
        text("9:41", 36, 28, 16, "#fff", font_weight=600),
        tag("rect", x=336, y=22, width=26, height=12, rx=3, fill="#fff"),
        tag("rect", x=40, y=50, width=310, height=96, rx=4, fill="#fff"),
        text("WORDS: 0", 66, 82, 17, "#000", font_weight=800),
        text("SCORE: 0000", 66, 114, 30, "#000", font_weight=800),
        tag("rect", x=280, y=146, width=70, height=28, rx=8, fill="#4a6d46"),
        text("01:19", 315, 160, 15, "#fff", "middle", font_weight=700),
        place(draw_board(board, own_mark=False, pitch=70), (390 - width) / 2, 360),
    )


def desktop() -> Svg:
    gems = ["A1", "D1", "B2", "E2", "C3", "A4", "D4", "B5", "C5", "E5"]
    board = spellcast.Board.parse("MOVET ARICH LYGUA PZESD ONTIW", dl=["D2"], x2=["C4"], gems=gems)
    return picture(
        800,
        500,
        "A desktop showing SpellCast",
        tag("rect", width=800, height=500, fill="#24262b"),
        tag("rect", x=16, y=16, width=768, height=468, rx=10, fill="#14a9cf"),
        tag("rect", x=490, y=70, width=260, height=120, rx=12, fill="#071a33"),
        text("Round 2 of 5", 512, 104, 20, "#fff", font_weight=700),
        text("26 points, 6 gems", 512, 150, 18, "#9fdcf5"),
        place(draw_board(board, own_mark=False, pitch=72), 60, 56),
    )


if __name__ == "__main__":
    for game, drawn in {"wordhunt": phone().to_png(3), "spellcast": desktop().to_png(2)}.items():
        Image.open(io.BytesIO(drawn)).convert("RGB").save(
            Path(__file__).with_name(f"{game}.png"), optimize=True
        )
