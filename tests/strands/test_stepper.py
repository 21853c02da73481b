import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import captions_of
from tests.strands.puzzle import BOARD
from workbench.strands.search import search

SMALL = "olen owni fabl decr nimi"


def covers_in(steps):
    return sorted(sorted(step.chosen) for step in steps if step.outcome == "cover")


def student(returns):
    def backtrack(board, words, show):
        steps = list(search(board, words))
        for step in steps:
            show(step.chosen)
        return returns(covers_in(steps))

    return backtrack


def test_each_saving_finds_the_same_covers_in_fewer_steps():
    simple, islands, fewest = (
        wb.StrandsStepper(BOARD, **saving).steps for saving in ({}, {"islands": True}, {"fewest": True})
    )
    assert covers_in(simple) == covers_in(islands) == covers_in(fewest) != []
    assert len(simple) > len(islands) > 5 * len(fewest)
    assert all(0 < len(step.cells) < 4 for step in islands if step.outcome == "island")


def test_each_step_says_what_happened():
    captions = captions_of(wb.StrandsStepper("cats dogs", ["cats", "dogs", "coat"], islands=True))
    assert captions[0] == "Now cover A1, which 3 words can."
    assert (
        "Every letter is used once: a cover." in captions[2]
        and "COAT is laid. That cuts off A2" in captions[-1]
    )


@pytest.mark.parametrize(
    ("returns", "remark"),
    [
        (lambda covers: covers, "✓ Right. It finds each cover in 73 steps"),
        (lambda covers: covers[1:], "missed 1 cover"),
        (lambda covers: [*covers, covers[0][::-1]], "2 times"),
        (lambda covers: [covers[0][1:]], "leaves cells free"),
        (lambda covers: [covers[0] + covers[0][:1]], "uses a cell twice"),
        (lambda covers: [[word.word for word in covers[0]]], "list of the words"),
        (lambda covers: None, "returned None"),
        (lambda covers: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_students_search_is_told_what_is_wrong(returns, remark):
    stepper = wb.StrandsStepper(SMALL, search=student(returns))
    assert remark in repr(stepper.report) and bool(stepper.report) == remark.startswith("✓")
    assert len(stepper.steps) == 73


def test_a_search_that_never_ends_is_stopped():
    def endless(board, words, show):
        while True:
            show(words[:1] * 2)

    stepper = wb.StrandsStepper(SMALL, search=endless)
    assert "never end" in stepper.report.remark and stepper.steps[0].outcome == "overlap"


def test_a_switch_searches_again(lab):
    stepper = lab.run("wb.StrandsStepper()")
    expect(stepper).to_contain_text("73 steps to find 3 covers")
    stepper.get_by_label("Hardest cell first").check()
    expect(stepper).to_contain_text("36 steps to find 3 covers")
    stepper.get_by_role("button", name="Next cover").click()
    expect(stepper).to_contain_text("Every letter is used once")
