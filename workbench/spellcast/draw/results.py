"""A play and a game as pictures, and a play's word and gems as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from workbench.core.wording import counted
from workbench.grid.draw.board import board_size, draw_board
from workbench.spellcast.rules import MAX_GEMS, ROUNDS
from workbench.ui.svg import FAINT, PAPER, Markup, Svg, picture, place, tag, text

if TYPE_CHECKING:
    from workbench.spellcast.game import Game
    from workbench.spellcast.plays import Play

PITCH = 56

_SIDE = 260
_LINE = 22
_GEM = "#e83fdf"


def word_text(play: Play | None) -> str:
    if not play:
        return "no word"
    return f"{play.word} (obscure)" if play.obscure else play.word


def gems_change(play: Play) -> str:
    """Such as "+2 -3"."""
    return f"+{play.gems_gained}" + (f" -{play.gems_spent}" if play.swaps else "")


def draw_play(play: Play, pitch: float = PITCH) -> Svg:
    return draw_board(play.board, path=play.path, swaps=play.swaps, coordinates=True, pitch=pitch)


def draw_game(game: Game) -> Svg:
    width, height = board_size(game.board)
    left = width + 20
    heading = "Game over" if game.over else f"Round {game.round} of {ROUNDS}"
    turns = (
        tag(
            "g",
            text(turn.round, left, 0, fill=FAINT),
            text(turn.play.word if turn.play else "skipped", left + 20 + 24 * turn.player, 0),
            text(turn.score, left + _SIDE - 30, 0, anchor="end"),
            transform=f"translate(0 {116 + _LINE * number})",
        )
        for number, turn in enumerate(game.turns)
    )
    size = {"width": left + _SIDE, "height": max(height, 116 + _LINE * len(game.turns))}
    return picture(
        size["width"],
        size["height"],
        repr(game).strip("<>"),
        tag("rect", fill=PAPER, **size),
        place(draw_board(game.board, path=game.hinted.path if game.hinted else ()), 0, 0),
        text(heading, left, 18, fill=FAINT),
        text(f"{' to '.join(map(str, game.scores))} points", left, 46, 22, font_weight=700),
        (_gem_slot(left + 6 + 16 * slot, 80, slot < game.gems) for slot in range(MAX_GEMS)),
        text(counted(game.gems, "gem"), left + 168, 80, fill=FAINT),
        turns,
    )


def _gem_slot(x: float, y: float, filled: bool) -> Markup:
    shape = f"M{x:g} {y - 10:g}l6 4v12l-6 4-6-4v-12z"
    return tag("path", d=shape, fill=_GEM if filled else "none", stroke=_GEM if filled else FAINT)
