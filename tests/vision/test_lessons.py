import numpy as np
import pytest

from workbench.vision.lessons import Lessons, settled
from workbench.vision.naming import SURE, NamedTile
from workbench.vision.questions import columns_of, output_count, questions_for
from workbench.vision.reader import Answers

QUESTIONS = questions_for(["dw"])
LESSONS = Lessons(
    frozenset("ABEOQV"), frozenset([("B", "V"), ("D", "O"), ("O", "Q")]), frozenset([("", "dw")])
)


def after(first, letter, chance=0.99, bonus=None, lessons=LESSONS):
    row = np.zeros((1, output_count(QUESTIONS)), np.float32)
    for question, answer in {"letter": letter, "bonus": bonus, "covered": False}.items():
        row[0, columns_of(QUESTIONS)[question].start + QUESTIONS[question].index(answer)] = chance
    return settled([first], Answers(row, QUESTIONS), lessons)[0]


@pytest.mark.parametrize(
    ("first", "letter", "chance", "text", "is_sure"),
    [
        (NamedTile("B", 1), "V", 0.99, "V", True),  # a correction that the user made
        (NamedTile("B", 1), "V", 0.7, "B", False),
        (NamedTile("B", 0.6), "V", 0.7, "V", False),
        (NamedTile("B", 1), "V", 0.4, "B", True),
        (NamedTile("A", 1), "E", 0.99, "A", True),  # no E was ever misread
        (NamedTile("A", 1), "V", 0.99, "V", False),
        (NamedTile("A", 0.6), "E", 0.99, "E", True),
        (NamedTile("A", 0.6), "Z", 0.99, "A", False),  # it has seen no Z
        (NamedTile("Z", 1), "V", 0.99, "Z", False),
        (NamedTile("Ö", 0.95), "O", 1, "Ö", True),
        (NamedTile("QU", 0.95), "Q", 1, "QU", True),
        (NamedTile("A", 0.3), "A", 0.99, "A", True),
        (NamedTile("A", 0.3, covered=True), "A", 0.99, "A", False),
        (NamedTile("O", 0.3, alternatives=("Ö",)), "O", 0.99, "O", False),
        (NamedTile(".", 0.5), "A", 0.99, "A", True),
    ],
)
def test_a_reader_changes_only_the_letters_that_it_has_earned(first, letter, chance, text, is_sure):
    tile = after(first, letter, chance)
    assert (tile.text, tile.confidence >= SURE) == (text, is_sure)


@pytest.mark.parametrize("lessons", [LESSONS, None])
def test_it_adds_a_bonus_that_was_missed_and_takes_none_away(lessons):
    assert after(NamedTile("A", 1), "A", bonus="dw", lessons=lessons).marks == {"dw"}
    assert after(NamedTile("A", 1, frozenset(["tl"])), "A", lessons=lessons).marks == {"tl"}


def test_one_that_came_with_no_labels_overrules_with_a_flag_but_only_tiles_that_it_has():
    assert after(NamedTile("E", 1), "T", lessons=None)[:2] == ("T", 0.5)
    assert after(NamedTile("Ö", 0.95), "O", lessons=None)[:2] == ("Ö", 0.95)
