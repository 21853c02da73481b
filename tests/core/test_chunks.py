import io

import pytest

from workbench.core import chunks
from workbench.core.chunks import progress_bar


def test_short_work_never_touches_the_stream(monkeypatch):
    monkeypatch.setattr(chunks, "status_stream", lambda: pytest.fail("It asked for the stream."))
    monkeypatch.setattr(chunks, "_SECONDS_BEFORE_A_BAR", 1000)
    with progress_bar("boards") as advance:
        advance(1, 2)


@pytest.mark.parametrize("wanted", [True, False])
def test_long_work_gets_a_bar_that_starts_where_it_is_and_is_wiped(monkeypatch, wanted):
    stream = io.StringIO()
    monkeypatch.setattr(chunks, "status_stream", lambda: stream)
    monkeypatch.setattr(chunks, "_SECONDS_BEFORE_A_BAR", 0)
    with progress_bar("boards", wanted) as advance:
        advance(1, 4)
        advance(2, 4)
    assert ("25%" in stream.getvalue(), stream.getvalue().endswith(" \r")) == (wanted, wanted)
