"""torch is an extra, since it is larger than all the rest."""

from importlib.util import find_spec

from workbench.core.errors import SetupError


def require_torch() -> None:
    if missing := [name for name in ("torch", "onnx", "onnxscript") if not find_spec(name)]:
        raise SetupError(
            f"Training needs {missing[0]}, which is not installed.",
            "In a checkout, run `uv sync --extra train`; anywhere else, `pip install torch onnx onnxscript`.",
        )
