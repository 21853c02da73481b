"""core/jit.py with no numba: a kernel runs as the plain Python that it is written in."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

SLOWNESS = 100

indexed = memoryview  # its items are Python's integers, which are quicker than numpy's, and never overflow


def kernel(function: F) -> F:
    return function


def popcount(bits: int) -> int:
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    return (int(bits) & -int(bits)).bit_length() - 1
