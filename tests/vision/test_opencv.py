import numpy as np
import pytest

from workbench.core.storage import bundled
from workbench.vision.opencv import Network


@pytest.mark.parametrize("name", ["glyphs.onnx", "Zoë.onnx"])
def test_a_small_network_gives_the_same_from_its_file_whatever_that_is_called(tmp_path, name):
    model = bundled("models", "glyphs.onnx").read_bytes()
    (path := tmp_path / name).write_bytes(model)
    glyphs = np.random.default_rng(0).random((21, 1, 32, 32), np.float32)
    usual = Network(model, 16).run(glyphs)
    assert len(usual) == 21 and usual.std(axis=0).mean() > 0.1
    np.testing.assert_allclose(Network(model, 16, small_file=path).run(glyphs), usual, atol=1e-3)
