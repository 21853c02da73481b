"""Work in the background, as a subclass of Widget starts it."""

import threading

from tests.page import act, state, wait
from workbench.ui.widget import Widget


def until_stopped(progress):
    while True:
        progress(1, 2)
        threading.Event().wait(0.005)


def test_a_newer_job_takes_the_place_of_one_with_its_label():
    widget, results = Widget(), []
    widget._in_background("Solving", until_stopped, results.append)
    widget._in_background("Advising", lambda _: "advice", results.append)
    assert state(widget, "_work")["label"] == "Solving"
    widget._in_background("Solving", lambda _: "words", results.append)
    wait(widget)
    assert (sorted(results), state(widget, "_work"), widget.message) == (["advice", "words"], {}, {})


def test_stop_drops_a_result_even_if_the_work_goes_on():
    widget, results, gate = Widget(), [], threading.Event()
    widget._in_background("Solving", lambda _: gate.wait(), results.append)
    act(widget, "stop")
    assert (state(widget, "_work"), widget.message["text"]) == ({}, "Stopped.")
    gate.set()
    widget._in_background("Solving", lambda _: "next", results.append)
    wait(widget)
    assert results == ["next"]


def test_work_that_changes_the_widget_runs_alone_and_is_painted_to_its_end():
    widget, painted = Widget(), threading.Semaphore(0)
    widget._on_start = lambda: widget._in_background("Playing", until_stopped, meanwhile=painted.release)
    act(widget, "start")
    assert painted.acquire(timeout=30)
    act(widget, "start")
    assert "Still working" in widget.message["text"]
    act(widget, "stop")
    wait(widget)
    assert (state(widget, "_work"), widget.message["text"]) == ({}, "Stopped.")
    assert painted.acquire(blocking=False)


def test_a_failure_is_shown_and_closing_stops_the_work():
    widget = Widget()
    widget._in_background("Dividing", lambda _: 1 / 0, print)
    wait(widget)
    assert "ZeroDivisionError" in widget.message["text"]
    widget._in_background("Playing", until_stopped)
    widget.close()
    widget._wait(30)
    assert not state(widget, "_work")
