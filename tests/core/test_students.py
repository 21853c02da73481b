import sys
import threading

import pytest

from workbench.core.students import attempt, supervised, watch


def watched(function, **options):
    return watch(function, record=int, **{"most_steps": 5} | options)


def test_steps_and_the_result_are_kept():
    def sound(show):
        show("1"), show("2")
        return "done"

    run = watched(sound)
    assert (run.steps, run.result, run.fault) == ([1, 2], "done", "")


def test_a_crash_keeps_the_steps_and_names_the_line():
    def crashes(show):
        show("1")
        return [][3]

    run = watched(crashes)
    assert run.steps == [1]
    assert run.fault.endswith("`return [][3]`: IndexError: list index out of range.")


@pytest.mark.parametrize(
    ("function", "fault"),
    [(lambda show: sys.exit(), "SystemExit"), (lambda: None, "takes 0 positional arguments")],
)
def test_leaving_and_a_wrong_signature_are_faults(function, fault):
    assert fault in watched(function).fault


def test_a_loop_is_ended_even_if_it_catches_errors():
    threads = []

    def spins(show):
        threads.append(threading.current_thread())
        while True:
            try:
                sum(range(50))
            except Exception:
                continue

    assert "did not return within 0.05 s" in watched(spins, seconds=0.05).fault
    threads[0].join(30)
    assert not threads[0].is_alive()


def test_a_function_that_waits_is_left_behind():
    release = threading.Event()
    assert "did not return" in watched(lambda show: release.wait(), seconds=0.05).fault
    release.set()


def test_an_interrupt_passes_through_and_ends_the_work():
    def spin():
        while True:
            pass

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        supervised(lambda: attempt(spin), tick=interrupt)
