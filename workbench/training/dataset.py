"""Tiles as torch takes them. Importing this needs torch."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from workbench.core.errors import InputError
from workbench.grid.marks import MARKS
from workbench.training.rendered import answer_row
from workbench.training.tile import Tile, questions_about
from workbench.training.tileset import TilesLike, labelled_tiles
from workbench.vision.appearances import shipped_games
from workbench.vision.questions import TILE_SIZE, Questions, as_input, slot_answer

Augment = Callable[[Tensor], Tensor]
"""Takes and gives a 3×48×48 picture of floats from 0 to 1, as torchvision's transforms do."""

_SHAPE = (3, TILE_SIZE, TILE_SIZE)


class TileDataset(Dataset[tuple[Tensor, Tensor]]):
    """Labelled tiles as a torch `Dataset`. This needs torch.

    An item is the network's 3×48×48 input, and the index of the right answer to each question. The first of
    those is the letter, with 0 for A. An answer that isn't known is -100, which cross-entropy ignores.

    Args:
        tiles: A set, its folder or a list of tiles; by default, your own set.
        augment: A function such as `jitter`, which changes a tile anew each time that it is taken.
        questions: Each question's possible answers; by default, those that these tiles need.
    """

    def __init__(
        self, tiles: TilesLike = None, augment: Augment | None = None, questions: Questions | None = None
    ) -> None:
        self.tiles, self.augment = labelled_tiles(tiles), augment
        self.questions = questions or questions_about(self.tiles)
        self.answers = torch.tensor([answer_row(_answers(tile), self.questions) for tile in self.tiles])

    def __getitem__(self, index: int) -> tuple[Tensor, Tensor]:
        pixels: Any = self.tiles[index].pixels
        if self.augment:
            picture = self.augment(torch.from_numpy(pixels.transpose(2, 0, 1) / np.float32(255)))
            if not isinstance(picture, Tensor) or picture.shape != _SHAPE:
                given = tuple(picture.shape) if isinstance(picture, Tensor) else type(picture).__name__
                raise InputError(f"An augmentation must give a tensor of the shape {_SHAPE}, not {given}.")
            pixels = 255 * picture.numpy().transpose(1, 2, 0)
        return torch.from_numpy(as_input(pixels[None])[0]), self.answers[index]

    def __len__(self) -> int:
        return len(self.tiles)

    def __repr__(self) -> str:
        return f"<TileDataset of {len(self):,} tiles>"


def jitter(picture: Tensor) -> Tensor:
    """The usual augmentation: shift, tint and blur a 3×48×48 picture of floats from 0 to 1."""
    turn, zoom, across, down, focus, *tint = (2 * torch.rand(8) - 1).tolist()
    matrix: Any = cv2.getRotationMatrix2D(((TILE_SIZE - 1) / 2,) * 2, 4 * turn, 1 + 0.08 * zoom)
    matrix[:, 2] += 2.5 * across, 2.5 * down
    pixels: Any = np.ascontiguousarray(picture.numpy().transpose(1, 2, 0))
    pixels = cv2.warpAffine(pixels, matrix, pixels.shape[:2], borderMode=cv2.BORDER_REPLICATE)
    if focus > 0.3:
        pixels = cv2.GaussianBlur(pixels, (0, 0), focus)
    pixels *= 1 + 0.06 * np.array(tint, np.float32)
    return torch.from_numpy(pixels.clip(0, 1).transpose(2, 0, 1))


def _answers(tile: Tile) -> dict[str, object]:
    answers: dict[str, object] = {"letter": tile.letter, "turns": 0, "covered": False}
    if tile.game:
        answers["game"] = tile.game if tile.game in shipped_games() else None
    if tile.marks is not None:
        answers |= {mark.slot: slot_answer(mark.slot, tile.marks) for mark in MARKS.values()}
    return answers
