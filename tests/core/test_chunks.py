import threading
from concurrent.futures import CancelledError
from types import SimpleNamespace

import pytest

from workbench.core import chunks
from workbench.core.chunks import in_chunks, progress_bar
from workbench.core.threads import stop_point


@pytest.mark.parametrize(
    ("seconds", "wanted", "is_shown"), [(1, True, False), (3, True, True), (3, False, False)]
)
def test_only_long_work_gets_a_bar_which_starts_where_it_is_and_is_wiped(
    monkeypatch, capsys, seconds, wanted, is_shown
):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(chunks, "time", clock)
    with progress_bar("boards", wanted) as advance:
        clock.monotonic = lambda: seconds
        advance(1, 4)
        advance(2, 4)
    said = capsys.readouterr().err
    assert (bool(said), "25%" in said, said.endswith(" \r")) == (is_shown,) * 3


def test_results_come_in_order_with_progress():
    told = []
    results = in_chunks(lambda part: "abcde"[part], 5, 2, lambda *progress: told.append(progress))
    assert (results, told) == (["ab", "cd", "e"], [(2, 5), (4, 5), (5, 5)])


def test_stopping_ends_a_chunk_at_its_next_stop_point():
    started, ended = threading.Event(), threading.Event()

    def endless(_):
        started.set()
        with pytest.raises(CancelledError):
            while True:
                stop_point()
        ended.set()

    def stop():
        started.wait()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        in_chunks(endless, 1, 1, waiting=stop)
    assert ended.is_set()
