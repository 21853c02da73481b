"""Make text.onnx and text.json from PaddleOCR's recogniser, as RapidOCR distributes it.

Its 18,710 characters are cut down to those of Latin alphabets, and its shapes are worked out in advance, but
for the line's size, which is what OpenCV can run. No weight is changed.
Needs the `train` extra, and onnxruntime.

Run: uv run --extra train --with onnxruntime python models/trim_text.py PP-OCRv6_rec_small.onnx
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from workbench.vision.printed.text import HEIGHT, WIDTH

SHA256 = "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884"  # in rapidocr 3.10.0
LAST_CHARACTER = "ž"


def main(source: Path) -> None:
    assert hashlib.sha256(source.read_bytes()).hexdigest() == SHA256, "This is not the expected model."
    model = onnx.load(source)
    characters = ["", *model.metadata_props.pop().value.splitlines(), " "]  # the first is "nothing here"
    kept = [index for index, character in enumerate(characters) if character <= LAST_CHARACTER]
    for weights in model.graph.initializer:
        if weights.dims and weights.dims[-1] == len(characters):
            trimmed = onnx.numpy_helper.to_array(weights)[..., kept]
            weights.CopyFrom(onnx.numpy_helper.from_array(trimmed, weights.name))

    del model.graph.value_info[:]
    shapes = (1, 3, HEIGHT, WIDTH), (1, WIDTH // 8, len(kept))
    for value, shape in zip((*model.graph.input, *model.graph.output), shapes, strict=True):
        for dimension, size in zip(value.type.tensor_type.shape.dim, shape, strict=True):
            dimension.dim_value = size

    with tempfile.TemporaryDirectory() as folder:
        options = onnxruntime.SessionOptions()  # its basic pass works out every shape in advance
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = f"{folder}/text.onnx"
        onnxruntime.InferenceSession(model.SerializeToString(), options)
        model = onnx.load(options.optimized_model_filepath)
    free_width(model)
    free_height(model)
    standard = [each for each in model.opset_import if not each.domain]
    del model.opset_import[:]
    model.opset_import.extend(standard)
    model.doc_string = "Changed from PP-OCRv6_rec_small (Apache-2.0): fewer characters, and other shapes."
    onnx.save(model, Path(__file__).with_name("text.onnx"))
    Path(__file__).with_name("text.json").write_text(json.dumps([characters[index] for index in kept]) + "\n")


def free_width(model: onnx.ModelProto) -> None:
    """Leave the line's steps open in each new shape. OpenCV 4 would fix a Squeeze's at the declared width."""
    known = onnx.shape_inference.infer_shapes(model).graph.value_info
    shapes = {each.name: [size.dim_value for size in each.type.tensor_type.shape.dim] for each in known}
    for node in model.graph.node:
        if node.op_type in ("Reshape", "Squeeze"):
            shape = np.array([-1 if size == WIDTH // 8 else size for size in shapes[node.output[0]]])
            model.graph.initializer.append(onnx.numpy_helper.from_array(shape, f"{node.output[0]}.shape"))
            inputs = node.input[0], model.graph.initializer[-1].name
            node.CopyFrom(onnx.helper.make_node("Reshape", inputs, node.output, node.name))
    del model.graph.value_info[:]


def free_height(model: onnx.ModelProto) -> None:
    """Let the last pooling merge all the rows, however many there are."""
    ((index, pooling),) = (each for each in enumerate(model.graph.node) if each[1].op_type == "AveragePool")
    for attribute in pooling.attribute:
        if attribute.name in ("kernel_shape", "strides"):
            attribute.ints[0] = 1
    mean = onnx.helper.make_node("ReduceMean", pooling.input, ["one_row"], axes=[2])
    pooling.input[0] = "one_row"
    model.graph.node.insert(index, mean)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
