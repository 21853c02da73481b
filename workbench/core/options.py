"""Checks on the options that many calls share."""

import operator
from numbers import Real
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


def check_time_limit(seconds: Any) -> float:
    """How long a search may go on before it gives the best so far."""
    if not (isinstance(seconds, Real) and float(seconds) >= 0):
        raise InputError(f"The time limit must be 0 or more seconds, not {seconds!r}.")
    return float(seconds)


def check_function(kind: str, function: object) -> None:
    """A student's own search or host, which may be left out."""
    if function is not None and not callable(function):
        raise InputError(f"{function!r:.40} is not a {kind}.", "Give the function itself, with no brackets.")
