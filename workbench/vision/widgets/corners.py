"""What corners.js needs to have the user mark a board on a picture."""

from typing import Any

from workbench.core import games
from workbench.grid import presets
from workbench.ui.svg import picture
from workbench.vision.appearances import shipped_games
from workbench.vision.draw import embedded
from workbench.vision.profiles import game_title, saved_profiles
from workbench.vision.questions import Pixels

_LONGER_SIDE = 900


def marking(pixels: Pixels | None, game: str = "", prompt: str = "") -> dict[str, Any]:
    """The value of a widget's `_marking` trait: empty for no picture. The menu starts on a board of `game`.

    The page answers with `_on_corners(corners, shape, game)` or `_on_stop_marking()`.
    """
    if pixels is None:
        return {}
    height, width = pixels.shape[:2]
    shown = [max(1, round(side * _LONGER_SIDE / max(width, height))) for side in (width, height)]
    boards, name = _boards(), games.plain_name(game)
    return {
        "picture": picture(shown[0], shown[1], "Your picture", embedded(pixels, 0, 0, shown[0], shown[1])),
        "size": (width, height),
        "prompt": prompt or "Mark the board's corners.",
        "boards": boards,
        "chosen": next((n for n, board in enumerate(boards) if board["game"] == name), len(boards) - 1),
    }


def _boards() -> list[dict[str, Any]]:
    """Each board that the reader knows, and last a plain grid whose size the user gives."""
    shapes = {name: appearance.shapes for name, appearance in shipped_games().items()}
    shapes |= {profile.name: (profile.shape,) for profile in saved_profiles().values()}
    known = [
        {"game": game, "shape": shape, "title": f"{game_title(game)} {_described(shape)}"}
        for game in shapes
        for shape in shapes[game]
    ]
    return [*known, {"game": "grid", "shape": None, "title": "Another game or size"}]


def _described(shape: tuple[str, ...]) -> str:
    """A shape with holes goes by its name in the rules, if it has one."""
    named = (item for rules in presets() for item in rules.shapes.items())
    names = (name for name, rows in named if tuple(rows.split()) == shape)
    return next(names, f"{len(shape)}×{len(shape[0])}")
