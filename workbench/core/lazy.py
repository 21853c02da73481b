"""Names that a package imports at their first use, so that importing the package is instant."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any


def imported(name: str, homes: Mapping[str, str], package: str) -> Any:
    """For a package's `__getattr__`. `homes` gives each name's module, within `workbench`."""
    if name not in homes:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return getattr(import_module(f"workbench.{homes[name]}"), name)
