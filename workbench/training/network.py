"""The reader's network, its loss and its ONNX file, and a user's own module. This needs torch."""

import copy
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.training.labels import LETTERS
from workbench.training.rendered import UNKNOWN
from workbench.training.tile import Tile, questions_about
from workbench.vision import Reader
from workbench.vision.questions import (
    BATCH,
    COLUMNS,
    QUESTIONS,
    SHIPPED_MODEL,
    TILE_SIZE,
    Pixels,
    Questions,
    as_input,
    columns_of,
    needs_json_note,
    output_count,
    write_model,
)


class TileNetwork(nn.Sequential):
    """Five convolutions and two dense layers, which answer all the questions about a tile at once."""

    def __init__(self) -> None:
        super().__init__(
            *convolution(3, 16, size=5, stride=2),
            *convolution(16, 40, stride=2),
            *convolution(40, 48),
            *convolution(48, 72, stride=2),
            *convolution(72, 96, stride=2),
            nn.Flatten(),
            nn.Linear(96 * (TILE_SIZE // 16) ** 2, 192),
            nn.ReLU(),
            nn.Linear(192, output_count(QUESTIONS)),
        )

    @classmethod
    def load(cls, path: StrPath) -> "TileNetwork":
        """The network whose weights an ONNX file from `save` holds."""
        stored = {
            weight.name: onnx.numpy_helper.to_array(weight) for weight in onnx.load(path).graph.initializer
        }
        network = cls()
        wanted = [name for name in network.state_dict() if not name.endswith("num_batches_tracked")]
        network.load_state_dict({name: torch.tensor(stored[name]) for name in wanted}, strict=False)
        return network

    @torch.no_grad()
    def widen(self, questions: Questions) -> "TileNetwork":
        """Add an output for each answer beyond the usual ones, and keep what the others have learned."""
        old = self[-1]
        assert isinstance(old, nn.Linear)
        new = nn.Linear(old.in_features, output_count(questions))
        for question, usual in COLUMNS.items():
            columns = columns_of(questions)[question]
            for before, after in zip(old.parameters(), new.parameters(), strict=True):
                after[columns] = before[usual].mean(0)
                after[columns][: len(QUESTIONS[question])] = before[usual]
        self[-1] = new
        return self


def loss(logits: Tensor, answers: Tensor, questions: Questions = QUESTIONS) -> Tensor:
    """Cross-entropy, summed over the questions that the network answers and whose answers are known."""
    if logits.shape[1] == len(LETTERS):  # it has no way to say "no letter"
        answers = answers.masked_fill(answers == len(LETTERS), UNKNOWN)
    total = logits.new_zeros(())
    for question, columns in enumerate(columns_of(questions).values()):
        if columns.start < logits.shape[1]:
            total = total + nn.functional.cross_entropy(
                logits[:, columns], answers[:, question], ignore_index=UNKNOWN, reduction="sum"
            )
    return total / len(logits)


def save(network: nn.Module, path: Path, questions: Questions = QUESTIONS) -> Path:
    """Write a network as ONNX, which reading runs without torch. Weights keep their names."""
    example = (torch.zeros(BATCH, 3, TILE_SIZE, TILE_SIZE),)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        # Optimising would merge the batch norms into the convolutions, which `load` can't undo.
        optimize = not isinstance(network, TileNetwork)
        program = torch.onnx.export(
            network.cpu().eval(), example, dynamo=True, optimize=optimize, verbose=False
        )
    assert program is not None
    model = program.model_proto
    for node in model.graph.node:
        del node.metadata_props[:]  # they hold this machine's paths
        if node.op_type == "Constant" and node.attribute[0].name != "value":
            # OpenCV reads a constant only as a tensor, not as a list of numbers.
            value = np.array(onnx.helper.get_attribute_value(node.attribute.pop()))
            node.attribute.append(onnx.helper.make_attribute("value", onnx.numpy_helper.from_array(value)))
    return _write(model, path, questions)


def save_weights(network: nn.Module, path: Path, questions: Questions) -> Path:
    """`save` for a network with the shipped reader's layers. Reusing its graph spares seconds of tracing."""
    model, weights = onnx.load(SHIPPED_MODEL), network.cpu().state_dict()
    for stored in model.graph.initializer:
        if stored.name in weights:
            stored.CopyFrom(onnx.numpy_helper.from_array(weights[stored.name].numpy(), stored.name))
    del model.graph.value_info[:]  # shapes, which new labels change
    model.graph.output[0].type.tensor_type.shape.dim[1].dim_value = output_count(questions)
    return _write(model, path, questions)


def _write(model: onnx.ModelProto, path: Path, questions: Questions) -> Path:
    if questions != QUESTIONS:
        model.doc_string = needs_json_note(questions)
    return write_model(path, model.SerializeToString(), questions)


def convolution(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, size, stride, size // 2), nn.BatchNorm2d(outputs), nn.ReLU()]


class ModuleReader(Reader):
    """A torch module as a reader. It answers as it would once saved, but saving takes seconds."""

    def __init__(self, module: nn.Module, tiles: Sequence[Tile]) -> None:
        self._module, self.path = copy.deepcopy(module).cpu().eval(), Path(type(module).__name__)
        self.questions = questions_answered(self._module, [questions_about(tiles), QUESTIONS])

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
        by_width |= {len(questions["letter"]): letters_alone, output_count(questions): questions}
    widths = " or ".join(f"N×{width}" for width in sorted(by_width))
    wanted = f"For these tiles, a module takes N×3×{TILE_SIZE}×{TILE_SIZE} and gives {widths}."
    try:
        shape = tuple(module(torch.zeros(BATCH, 3, TILE_SIZE, TILE_SIZE)).shape)
    except (AttributeError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"This module failed: {str(error).splitlines()[0]}.", wanted) from error
    if len(shape) != 2 or shape[0] != BATCH or shape[1] not in by_width:
        raise InputError(f"This module gives {'×'.join(map(str, ('N', *shape[1:])))}.", wanted)
    return by_width[shape[1]]
