"""What corners.js needs to have the user mark a board on a picture."""

from typing import TypedDict

from workbench.core import games
from workbench.grid import presets
from workbench.ui.svg import picture
from workbench.vision.appearances import Shape, shipped_games
from workbench.vision.draw import embedded
from workbench.vision.profiles import game_title, saved_profiles
from workbench.vision.questions import Pixels

_LONGER_SIDE = 900


class BoardChoice(TypedDict):
    """One item of the menu of boards. With no shape, the user gives the rows and columns."""

    game: str
    shape: Shape | None
    title: str


class Marking(TypedDict, total=False):
    """A picture as SVG, its size in pixels, and the menu of boards. It is empty while nothing is marked."""

    picture: str
    size: tuple[int, int]
    prompt: str
    boards: list[BoardChoice]
    chosen: int


def marking(pixels: Pixels | None, game: str = "", prompt: str = "") -> Marking:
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


def _boards() -> list[BoardChoice]:
    """Each board that the reader knows, and last a plain grid whose size the user gives."""
    shapes = {name: appearance.shapes for name, appearance in shipped_games().items()}
    shapes |= {profile.name: (profile.shape,) for profile in saved_profiles().values()}
    known: list[BoardChoice] = [
        {"game": game, "shape": shape, "title": f"{game_title(game)} {_described(shape)}"}
        for game in shapes
        for shape in shapes[game]
    ]
    return [*known, {"game": "grid", "shape": None, "title": "Another game or size"}]


def _described(shape: Shape) -> str:
    """A shape with holes goes by its name in the rules, if it has one."""
    named = (item for rules in presets() for item in rules.shapes.items())
    names = (name for name, rows in named if tuple(rows.split()) == shape)
    return next(names, f"{len(shape)}×{len(shape[0])}")
