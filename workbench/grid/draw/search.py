"""One step of the depth-first search: the board beside the trie, and why the search goes on or turns back."""

import textwrap
from collections.abc import Sequence

from workbench.grid import Cell
from workbench.grid.board import Board
from workbench.grid.draw import trie
from workbench.grid.draw.board import board_size, draw_board, place, tile_centre
from workbench.grid.scoring import points
from workbench.grid.search import Step
from workbench.lexicon import Lexicon
from workbench.ui.frames import Frame
from workbench.ui.svg import BLUE, FAINT, RED, Markup, Svg, join, picture, tag, text

_WIDTH, _BOARD_SIDE = 320, 312
_GAP = 16
_IN_REACH = "#b5d6ff"
_SECONDS = {"cut": 0.8, "word": 1.8}


def draw_step(board: Board, lexicon: Lexicon, step: Step, found: Sequence[str]) -> Frame:
    """`found` holds the words up to and with this step."""
    free = [cell for cell in board.neighbours[step.path[-1]] if cell not in step.path]
    onward = [cell for cell in free if lexicon.has_prefix(step.letters + board.spell([cell]))]
    caption = _turning(board, step) + _verdict(step) + _outlook(board, lexicon, step, onward)
    both = picture(
        _WIDTH + _GAP + trie.WIDTH,
        trie.HEIGHT,
        caption,
        place(_board_side(board, step, onward, found), 0, 0),
        place(trie.draw_trie(lexicon, step.letters, {board[cell] for cell in onward}), _WIDTH + _GAP, 0),
        data_panels="search",
    )
    return Frame(both, caption, _SECONDS.get(step.outcome, 1.2))


def _board_side(board: Board, step: Step, onward: list[Cell], found: Sequence[str]) -> Svg:
    pitch = min(84, _BOARD_SIDE / max(board_size(board, 1, coordinates=True)))
    width, height = board_size(board, pitch, coordinates=True)
    left, top = (_WIDTH - width) / 2, (_BOARD_SIDE - height) / 2

    def badge(cell: Cell, colour: str, shape: str) -> Markup:
        x, y = tile_centre(cell, pitch, coordinates=True)
        x, y = left + x + 0.3 * pitch, top + y - 0.3 * pitch
        return tag(
            "g",
            tag("circle", r=15, fill=colour, stroke="#fff", stroke_width=2.5),
            tag("path", d=shape, fill="none", stroke="#fff", stroke_width=4, stroke_linecap="round"),
            transform=f"translate({x:g} {y:g}) scale({pitch / 100:g})",
        )

    drawn = draw_board(
        board, path=step.path, tints=dict.fromkeys(onward, _IN_REACH), coordinates=True, pitch=pitch
    )
    return picture(
        _WIDTH,
        trie.HEIGHT,
        f"The board, with {step.letters} along {' '.join(map(str, step.path))}",
        place(drawn, left, top),
        step.outcome == "cut" and badge(step.path[-1], RED, "M-6-6L6 6M6-6L-6 6"),
        (badge(cell, BLUE, "M-7 0H7M0-7V7") for cell in onward),
        _tally(step, found),
    )


def _tally(step: Step, found: Sequence[str]) -> Markup:
    count = f"{step.words:,} word{'' if step.words == 1 else 's'}, {step.total:,} points"
    latest = textwrap.shorten(" ".join(reversed(found[-12:])), 34, placeholder=" …")
    return join(
        [
            text(count, _WIDTH / 2, trie.HEIGHT - 38, 15, anchor="middle", font_weight=700),
            text(latest, _WIDTH / 2, trie.HEIGHT - 12, 12, FAINT, "middle"),
        ]
    )


def _turning(board: Board, step: Step) -> str:
    *stem, tile = step.path
    if not stem:
        return f"Start at {tile}. "
    first_choice = next(cell for cell in board.neighbours[stem[-1]] if cell not in stem)
    return (
        f"Go on to {tile}. " if tile == first_choice else f"Back up to {board.spell(stem)} and try {tile}. "
    )


def _verdict(step: Step) -> str:
    letters = step.letters
    return {
        "cut": f"No word starts with {letters}, so every longer path this way is cut.",
        "prefix": f"{letters} is the start of a word.",
        "short": f"{letters} is a word, but too short to count.",
        "repeat": f"{letters} was found by another path, and counts only once.",
        "word": f"{letters} is a word: {points(len(letters)):,} points.",
    }[step.outcome]


def _outlook(board: Board, lexicon: Lexicon, step: Step, onward: list[Cell]) -> str:
    if step.outcome == "cut":
        return ""
    if onward:
        return f" It can go on with {', '.join(dict.fromkeys(board.spell([cell]) for cell in onward))}."
    if not lexicon._trie.next_letters(step.letters):
        return " No longer word begins with it."
    return " No free neighbour holds a letter that can follow."
