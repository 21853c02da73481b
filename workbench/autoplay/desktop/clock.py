"""The time that live play goes by. Call it as `clock.now()`, so that a test can put its own in place."""

import time
from collections.abc import Callable

# Before Python 3.13, time.monotonic ticks only every 15.6 ms on Windows, which is half of a tile's hold.
now = time.perf_counter
sleep = time.sleep


def deadline(seconds: float) -> Callable[[], bool]:
    """A function that tells whether this long has passed."""
    end = now() + seconds
    return lambda: now() >= end
