"""Reading the screen that a game shows at the end of a round."""

from typing import Any

from workbench.vision.appearances import shipped_games
from workbench.vision.picture import PictureLike, load_picture, picture_name
from workbench.vision.printed.text import read_text


def read_results(image: PictureLike) -> Any:
    """What Word Hunt's results screen says: both players' words, scores and counts of words.

    Args:
        image: A path, bytes, an RGB array or a Pillow image.

    Raises:
        NoBoardError: If the picture shows no results screen.
    """
    read = next(each.read_results for each in shipped_games().values() if each.read_results)
    return read(load_picture(image), read_text, picture_name(image))
