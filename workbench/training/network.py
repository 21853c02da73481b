"""The reader's network, its loss, and its ONNX file. Importing this needs torch."""

import logging
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from workbench.core.storage import StrPath, bundled, write_atomically
from workbench.training.rendered import UNKNOWN
from workbench.vision.questions import (
    BATCH,
    COLUMNS,
    OUTPUTS,
    QUESTIONS,
    TILE_SIZE,
    Questions,
    columns_of,
    stamp,
)


class TileNetwork(nn.Sequential):
    """Five convolutions and two dense layers, which answer all the questions about a tile at once."""

    def __init__(self) -> None:
        super().__init__(
            *_convolution(3, 16, size=5, stride=2),
            *_convolution(16, 40, stride=2),
            *_convolution(40, 48),
            *_convolution(48, 72, stride=2),
            *_convolution(72, 96, stride=2),
            nn.Flatten(),
            nn.Linear(96 * (TILE_SIZE // 16) ** 2, 192),
            nn.ReLU(),
            nn.Linear(192, OUTPUTS),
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
        new = nn.Linear(old.in_features, sum(map(len, questions.values())))
        for question, columns in columns_of(questions).items():
            usual = COLUMNS[question]
            for before, after in zip(old.parameters(), new.parameters(), strict=True):
                after[columns] = before[usual].mean(0)
                after[columns][: len(QUESTIONS[question])] = before[usual]
        self[-1] = new
        return self


def loss(logits: Tensor, answers: Tensor, questions: Questions = QUESTIONS) -> Tensor:
    """Cross-entropy, summed over the questions that the network answers and whose answers are known."""
    total = logits.new_zeros(())
    for question, columns in enumerate(columns_of(questions).values()):
        if columns.start < logits.shape[1]:
            total = total + nn.functional.cross_entropy(
                logits[:, columns], answers[:, question], ignore_index=UNKNOWN, reduction="sum"
            )
    return total / len(logits)


def save(network: nn.Module, path: StrPath, questions: Questions = QUESTIONS) -> Path:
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
    if questions != QUESTIONS:
        model.doc_string = stamp(questions)
    for node in model.graph.node:
        del node.metadata_props[:]  # they hold this machine's paths
        if node.op_type == "Constant" and node.attribute[0].name != "value":
            # OpenCV reads a constant only as a tensor, not as a list of numbers.
            value = np.array(onnx.helper.get_attribute_value(node.attribute.pop()))
            node.attribute.append(onnx.helper.make_attribute("value", onnx.numpy_helper.from_array(value)))
    return write_atomically(path, model.SerializeToString())


def save_weights(network: nn.Module, path: StrPath, questions: Questions) -> Path:
    """`save` for a network with the shipped reader's layers. Reusing its graph spares seconds of tracing."""
    model, weights = onnx.load(bundled("models", "reader.onnx")), network.cpu().state_dict()
    for stored in model.graph.initializer:
        if stored.name in weights:
            stored.CopyFrom(onnx.numpy_helper.from_array(weights[stored.name].numpy(), stored.name))
    del model.graph.value_info[:]  # shapes, which new labels change
    model.graph.output[0].type.tensor_type.shape.dim[1].dim_value = sum(map(len, questions.values()))
    if questions != QUESTIONS:
        model.doc_string = stamp(questions)
    return write_atomically(path, model.SerializeToString())


def _convolution(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, size, stride, size // 2), nn.BatchNorm2d(outputs), nn.ReLU()]
