"""A user's own torch module as a reader. Importing this needs torch."""

import copy
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from workbench.core.errors import InputError
from workbench.training.labels import LETTERS
from workbench.training.tile import Tile, questions_about
from workbench.vision import Reader
from workbench.vision.questions import BATCH, QUESTIONS, TILE_SIZE, Pixels, Questions, as_input


class ModuleReader(Reader):
    """Answers as the module would once saved, without the seconds that saving takes."""

    def __init__(self, module: nn.Module, tiles: Sequence[Tile]) -> None:
        self._module, self.path = copy.deepcopy(module).cpu().eval(), Path(type(module).__name__)
        self.questions = questions_answered(self._module, [questions_about(tiles), QUESTIONS])
        self._outputs = sum(map(len, self.questions.values()))

    @torch.no_grad()
    def _logits(self, tiles: Pixels) -> NDArray[np.float32]:
        inputs = torch.from_numpy(as_input(tiles)).contiguous()
        return torch.cat([self._module(batch) for batch in inputs.split(256)]).numpy()


@torch.no_grad()
def questions_answered(module: nn.Module, choices: Sequence[Questions]) -> Questions:
    """The first of these that fits the number of a module's outputs. It may answer about letters alone."""
    by_width: dict[int, Questions] = {}
    for questions in reversed(choices):
        letters_alone = QUESTIONS | {"letter": questions["letter"]}
        by_width |= {len(LETTERS): QUESTIONS} if letters_alone == QUESTIONS else {}
        by_width |= {len(questions["letter"]): letters_alone, sum(map(len, questions.values())): questions}
    widths = " or ".join(f"N×{width}" for width in sorted(by_width))
    wanted = f"For these tiles, a module takes N×3×{TILE_SIZE}×{TILE_SIZE} and gives {widths}."
    try:
        shape = tuple(module(torch.zeros(BATCH, 3, TILE_SIZE, TILE_SIZE)).shape)
    except (AttributeError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"This module failed: {str(error).splitlines()[0]}.", wanted) from error
    if len(shape) != 2 or shape[0] != BATCH or shape[1] not in by_width:
        raise InputError(f"This module gives {'×'.join(map(str, ('N', *shape[1:])))}.", wanted)
    return by_width[shape[1]]
