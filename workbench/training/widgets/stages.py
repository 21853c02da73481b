"""Stepping through how a picture is read."""

from typing import Any

from workbench.training.draw.sight import draw_stage
from workbench.training.sight import stages
from workbench.ui.stepper import Stepper
from workbench.vision import PictureLike, sample_picture


class ReadingStepper(Stepper):
    """Each stage of finding and reading the board in a picture. The options are those of `read_board`."""

    _title = "How the reader finds a board"

    def __init__(self, image: PictureLike | None = None, **options: Any) -> None:
        found = list(stages(sample_picture() if image is None else image, **options))
        super().__init__()
        self._play(found, draw_stage)
