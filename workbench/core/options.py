"""Checks on the options that many calls share."""

import operator
from typing import Any

from workbench.core.errors import InputError


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """An option that must be a whole number within bounds."""
    try:
        if least <= (number := operator.index(value)) and (most is None or number <= most):
            return number
    except TypeError:
        pass
    allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
    raise InputError(f"{name} must be a whole number {allowed}, not {value!r}.")


def check_size(name: str, value: Any, limit: int) -> int:
    """An option of 1 or more, whose upper bound is a limit of ours and no rule of a game."""
    if (size := whole_number(name, value, 1)) > limit:
        raise InputError(f"{name}, {size:,}, is too large: the limit is {limit:,}.")
    return size


def check_seed(seed: Any) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0)


def check_limit(limit: Any) -> int | None:
    """How many results are wanted, or None for all."""
    return None if limit is None else whole_number("limit", limit, 1)
