from xml.etree import ElementTree

import pytest

import workbench as wb
from tests.page import captions_of, shown_at
from workbench.spellcast import Board, solve

BOARD = Board.parse("PIT XXX EAB", dl="A1")
WORDS = ["quiz", "pie", "zip", "pit", "bait", "at", "pip", "tipi", "abet"]


def test_it_says_which_words_are_dropped_and_why_it_may_stop():
    stepper = wb.SpellCastStepper(BOARD, WORDS, swaps=1, limit=1)
    assert stepper.plays == solve(BOARD, WORDS, swaps=1, limit=1)
    assert captions_of(stepper) == [
        "1 word dropped unsearched. QUIZ needs Q, U, Z added, with only 1 swap.",
        "Search ZIP, which could score 21. Its best path scores 17, swapping C1 to Z. It is kept.",
        "Stop. The next word, PIP, could score 13 at most, and the score to beat is 17. "
        "The words are in order of their bound, so none of the 7 left can do better.",
        "The best play is ZIP, for 17 points. 1 of 9 words had to be searched.",
    ]


def test_a_whole_run_on_a_dealt_board_agrees_with_the_solver_and_accounts_for_every_word(tmp_path):
    words = wb.Lexicon.default().common(10)
    stepper = wb.SpellCastStepper(lexicon=words)
    assert stepper.plays == solve(stepper.plays.board, words, swaps=2, limit=3)
    assert "too far apart" in " ".join(captions_of(stepper))
    texts = list(ElementTree.fromstring(shown_at(stepper, -1)["picture"]).itertext())
    assert sum(int(count.replace(",", "")) for count in texts[-8::2]) == len(words)
    assert stepper.save_html(tmp_path / "run.html").stat().st_size < 200_000


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [("AB CD", {"swaps": 4}, "swaps"), ("AB CD", {}, "short enough"), ("A" * 25, {}, "too many paths")],
)
def test_what_it_cannot_show_is_refused(monkeypatch, board, options, cause):
    monkeypatch.setattr("workbench.spellcast.bounded.MAX_TRIES", 1000)
    with pytest.raises(wb.InputError, match=cause):
        wb.SpellCastStepper(board, ["A" * 12], **options)
