from collections import deque

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import shown_at
from workbench.antonemo import Puzzle, breadth_first, generate

SEARCH = """
from collections import deque

def my_search(start, target, antonyms, show):
    queue, seen = deque([(start, [])]), {start}
    while queue:
        active, words = queue.popleft()
        show(words, queue, seen)
        if active >= set(target):
            return words
        for word, antonym in antonyms.items():
            after = active | set(antonym)
            if active >= set(word) and after not in seen:
                seen.add(after)
                queue.append((after, words + [word]))
"""
PAIRS = "cold,hot;doll,fun;old,new;cloth,bare;fund,hat;loud,quiet;down,up;quiet,noisy;hat,bag"


@pytest.fixture
def puzzle(load):
    return Puzzle.custom("cold", "bath", load(PAIRS))


def changed(old="", new=""):
    assert old in SEARCH
    exec(SEARCH.replace(old, new), names := {})
    return names["my_search"]


def test_the_queue_the_layers_and_the_seen_set_are_those_of_the_search(puzzle):
    visits = breadth_first.run_search(puzzle, changed()).visits
    assert [(visit.words, visit.waiting, visit.seen) for visit in visits[:3]] == [
        ((), 0, 1),
        (("OLD",), 2, 4),
        (("COLD",), 4, 7),
    ]
    assert visits[1].front == visits[1].joined == (("COLD",), ("DOLL",))
    stepper = wb.AntonemoStepper(puzzle)
    assert shown_at(stepper, 0)["caption"] == "Take CDLO. New sets: 3. Seen already: 0."
    assert shown_at(stepper, 1)["caption"].startswith("On to layer 1. Take CDELNOW.")
    assert "after COLD, CLOTH. No earlier layer" in shown_at(stepper, -1)["caption"]


@pytest.mark.parametrize("seed", range(3))
def test_our_search_is_as_short_as_the_solver(seed):
    assert wb.AntonemoStepper(generate(seed, "small")).report


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("popleft", "pop", "layers out of order"),
        ("popleft", "pop", "but 2 will do"),
        ("after not in seen", "after != active", "again"),
        ("active >= set(word) and ", "", "can't be played"),
        ("return words", "return words[1:]", "CLOTH is played without H, T"),
        ("return words", "return words[:1]", "BATH still needs A, B"),
        ("return words", "return len(words)", "It returned 2"),
        ("return words", "return", "returned None"),
        ("seen.add(after)", "seen.add(set(after))", "line 14"),
        ("show(words, ", "show(active, ", "list of words"),
        ("words = queue.popleft()", "words = queue[0]", "may never end"),
    ],
)
def test_a_students_slip_is_named_and_its_run_can_be_stepped_through(puzzle, monkeypatch, old, new, fault):
    monkeypatch.setattr(breadth_first, "MAX_STEPS", 60)
    stepper = wb.AntonemoStepper(puzzle, changed(old, new))
    assert not stepper.report
    assert fault in stepper.report.remark
    assert all(shown_at(stepper, step)["caption"] for step in (0, len(stepper.steps) // 2, -1))


def test_a_search_may_keep_only_words_in_its_queue_or_show_none(puzzle):
    def layered(start, target, antonyms, show):
        show([], deque([["COLD"]]))
        show(["COLD"])
        return ["COLD", "CLOTH"]

    assert wb.AntonemoStepper(puzzle, layered).report
    assert wb.AntonemoStepper(puzzle, changed()).report


def test_a_faulty_search_is_stepped_through_and_its_fault_is_named(lab):
    widget = lab.run(SEARCH.replace("popleft", "pop"), "wb.AntonemoStepper(search=my_search)")
    expect(widget.get_by_role("status")).to_contain_text("takes the layers out of order")
    widget.get_by_role("button", name="Next layer").click()
    expect(widget.locator(".wb-caption")).to_contain_text("On to layer 1")
    expect(widget.locator(".wb-stage")).to_contain_text("Queue:")
    lab.page.keyboard.press("End")
    expect(widget.locator(".wb-caption")).to_contain_text("Take from the front of the queue")
