"""Calibrating: from the points that a user clicks on a capture or hovers over, to what is saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from workbench.autoplay.calibration import CALIBRATION, Calibration, Corners, Place
from workbench.autoplay.desktop import Point
from workbench.autoplay.desktop.mouse import open_mouse
from workbench.autoplay.finder import BoardFinder, looking_for, parse_game
from workbench.autoplay.session import Session
from workbench.autoplay.spellcast_controls import BUTTONS, button_at
from workbench.core.errors import InputError, NoBoardError
from workbench.vision.looks import look_of
from workbench.vision.profiles import game_title


class Target(NamedTuple):
    """Something to calibrate. The user points at each of `places`; `save` stores them and gives a message."""

    title: str
    places: tuple[str, ...]
    save: Callable[[BoardFinder, Sequence[Point]], str]


def targets(game: str) -> dict[str, Target]:
    """What can be calibrated in a game, by name: nothing, if it can't be played."""
    corners = "the middle of the top left tile", "the middle of the bottom right tile"
    keys = "the A key", "the B key", "the last key of the top row", "the Z key"
    board = Target("the board", corners, partial(_save_board, game))
    return {
        "wordhunt": {"board": board},
        "spellcast": {
            "board": board,
            "buttons": Target("Shuffle and Swap", ("the Shuffle button", "the Swap button"), _save_buttons),
            "letters": Target("the letter keys of a swap", keys, _save_letters),
        },
    }.get(game, {})


def target_named(game: str, name: str) -> Target:
    game = parse_game(game)
    if not (known := targets(game)):
        raise InputError(f"{game_title(game)} is only watched, and has nothing to calibrate.")
    if name not in known:
        raise InputError(
            f"{game_title(game)} has no {name!r} to calibrate.", f"Choose from {', '.join(known)}."
        )
    return known[name]


def calibrate_by_hovering(session: Session, game: str, name: str, seconds: int = 4) -> None:
    """Take each place from where the pointer rests at the end of a countdown."""
    target, points = target_named(game, name), []
    with looking_for(game, session) as finder:
        mouse = open_mouse(finder.screen)
        for place in target.places:
            for left in range(seconds, 0, -1):
                session.announce(f"Hover over {place}: {left}…")
                session.brake.wait(1)
            points.append(mouse.position())
        session.announce(target.save(finder, points))


def forget_calibration(game: str) -> str:
    """Forget a game's board and buttons. Gives a message that says so."""
    game = parse_game(game)

    def without(old: Calibration) -> Calibration:
        others = {name: corners for name, corners in old.boards.items() if name != game}
        return Calibration(others) if "buttons" in targets(game) else replace(old, boards=others)

    CALIBRATION.update(without)
    return f"{game_title(game)} has no calibration now."


def _save_board(game: str, finder: BoardFinder, points: Sequence[Point]) -> str:
    corners = Corners(points[0], points[1], finder.screen.monitors)
    if not corners.fit_a_board:
        raise InputError(
            "Those are not the opposite corner tiles of a board, so nothing is saved.", "Try again."
        )
    if not (found := finder.between(game, corners)):
        raise NoBoardError(
            f"No {game_title(game)} board lies between those corners, so nothing is saved.", "Try again."
        )
    saved = corners._replace(tile_look=look_of(found.reading.picture, found.reading.lattice))
    CALIBRATION.update(lambda old: replace(old, boards=old.boards | {game: saved}))
    return f"Saved. The board there reads {found.board}."


def _save_buttons(finder: BoardFinder, points: Sequence[Point]) -> str:
    if not (found := finder.look()):
        raise finder.nothing_found()
    anchor = Corners(found.corners[0], found.corners[2], finder.screen.monitors)
    buttons = {
        name: button_at(found, _place(anchor, point)) for name, point in zip(BUTTONS, points, strict=True)
    }
    CALIBRATION.update(lambda old: replace(old, buttons=buttons, anchor=anchor))
    return "Saved the Shuffle and Swap buttons. Leave the window where it is to calibrate the letter keys."


def _save_letters(finder: BoardFinder, points: Sequence[Point]) -> str:
    anchor = CALIBRATION.read().anchor
    if not anchor or anchor.monitors != finder.screen.monitors:
        raise InputError(
            "The letter keys hide the board that they are placed by.", "Calibrate the buttons first."
        )
    keys = {letter: _place(anchor, point) for letter, point in _keyboard(*points).items()}
    CALIBRATION.update(lambda old: replace(old, letters=keys))
    return f"Saved the {len(keys)} letter keys."


def _keyboard(a: Point, b: Point, row_end: Point, z: Point) -> dict[str, Point]:
    """Keys in the order of the alphabet, in rows of one length. The last row may be short, and centred."""
    columns = round((row_end.x - a.x) / (b.x - a.x)) + 1 if b.x - a.x >= 5 else 0
    if not 2 <= columns <= len(ascii_uppercase) or (columns < len(ascii_uppercase) and z.y - a.y < 5):
        raise InputError(
            "Those are not A, B, the end of the top row and Z, so nothing is saved.", "Try again."
        )
    last = len(ascii_uppercase) - 1
    last_row = last // columns
    across, down = (row_end.x - a.x) / (columns - 1), (z.y - a.y) / max(1, last_row)

    def key(number: int) -> Point:
        row, column = divmod(number, columns)
        x = z.x - (last - number) * across if row == last_row else a.x + column * across
        return Point(x, a.y + row * down)

    return {letter: key(number) for number, letter in enumerate(ascii_uppercase)}


def _place(anchor: Corners, point: Point) -> Place:
    """A point as a (row, column) of SpellCast's board, whose corner tiles are four cells apart."""
    first, last = anchor.first, anchor.last
    return 4 * (point.y - first.y) / (last.y - first.y), 4 * (point.x - first.x) / (last.x - first.x)
