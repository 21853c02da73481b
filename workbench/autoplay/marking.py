"""Calibrating: from the points that a user clicks on a capture or hovers over, to what is saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from workbench.autoplay import calibration
from workbench.autoplay.boards import BoardFinder
from workbench.autoplay.desktop import Point
from workbench.autoplay.desktop.mouse import open_mouse
from workbench.autoplay.finder import looking_for
from workbench.autoplay.part import Target
from workbench.autoplay.registry import game_named
from workbench.autoplay.session import Session
from workbench.core.errors import InputError, NoBoardError

HOVER_SECONDS = 4
_CORNER_TILES = ("the middle of the top left tile", "the middle of the bottom right tile")


def targets(game: str) -> dict[str, Target]:
    """All that can be calibrated in a game, by name."""
    name, _, part = game_named(game)
    board = Target("the board", _CORNER_TILES, partial(_save_board, name))
    return {"board": board, **part.targets} if part.players else {}


def target_named(name: str, game: str) -> Target:
    if not (known := targets(game)):
        raise InputError(f"{game_named(game).title} is only watched, and has nothing to calibrate.")
    if name not in known:
        raise InputError(
            f"{game_named(game).title} has no {name!r} to calibrate.", f"Choose from {', '.join(known)}."
        )
    return known[name]


def by_hovering(session: Session, game: str, name: str, seconds: int = HOVER_SECONDS) -> None:
    """Take each place from where the pointer rests at the end of a countdown."""
    target, points = target_named(name, game), []
    with looking_for(game, session) as finder:
        mouse = open_mouse(finder.screen)
        for place in target.places:
            for left in range(seconds, 0, -1):
                session.begin(f"Hover over {place}: {left}…")
                session.brake.wait(1)
            points.append(mouse.position())
        session.begin(target.save(finder, points))


def forget(game: str) -> str:
    """Forget a game's board and buttons, and say so."""
    calibration.forget(game_named(game).name, with_buttons=bool(game_named(game).part.targets))
    return f"{game_named(game).title} has no calibration now."


def _save_board(game: str, finder: BoardFinder, points: Sequence[Point]) -> str:
    marks = calibration.Corners((points[0], points[1]), finder.screen.monitors)
    if not calibration.on_one_board(*marks.corners, marks.monitors):
        raise InputError(
            "Those are not the opposite corner tiles of a board, so nothing is saved.", "Try again."
        )
    if not (found := finder.between(game, marks)):
        title = game_named(game).title
        raise NoBoardError(f"No {title} board lies between those corners, so nothing is saved.", "Try again.")
    kept = marks._replace(tile_look=found.tile_look)
    calibration.update(lambda old: replace(old, boards=old.boards | {game: kept}))
    return f"Saved. The board there reads {found.board}."
