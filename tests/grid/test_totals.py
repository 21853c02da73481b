import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from workbench import InputError, Lexicon, grid
from workbench.grid.totals import CHUNK
from workbench.wordhunt import Board, solve, total_scores

WORDS = Lexicon(["cat", "cats", "act", "scat", "quit", "tact"])
SPANISH = Lexicon(["caña", "cañas", "tasa"], language="es")
RUSSIAN = Lexicon(["кот"], language="ru")
ROWS = ["DTIO", "FORS", "NPAT", "LFIN"]


def test_every_typed_form_and_shape_can_share_a_list():
    boards = [
        "dtio fors npat lfin",
        "DTIOFORSNPATLFIN",
        "d t i o\nf o r s\nn p a t\nl f i n",
        "dtio\xa0fors\xa0npat\xa0lfin",
        ".cat. serin gl.ad opens .tre.",
        "ca/ts",
    ]
    expected = [solve(board).total for board in boards]
    assert total_scores(boards).tolist() == expected
    assert total_scores([*boards, ROWS, Board.parse(ROWS)]).tolist() == expected + expected[:1] * 2


@given(
    st.lists(st.text("catsCQU.i /,\n\0éñ1()-", max_size=9), min_size=1, max_size=4),
    st.sampled_from([(WORDS, "wordhunt"), (WORDS, "boggle"), (SPANISH, "boggle")]),
)
@example(["ca ts", "(qu)i tx", "Qu i t x"], (WORDS, "boggle"))
@example(["cats", "qi/tx", "CA/TS", "c. ta"], (WORDS, "boggle"))
@example(["cañ sat", "CAÑ SAT", "cáñ sat"], (SPANISH, "boggle"))
@example(["ca ts", "c\N{FULLWIDTH LATIN SMALL LETTER A} ts"], (WORDS, "wordhunt"))
@example(["кот для", "кот " + "A" + "ля"], (RUSSIAN, "boggle"))
def test_conversion_in_bulk_agrees_with_the_parser(texts, game):
    words, rules = game
    try:
        expected = [grid.solve(text, words, rules=rules).total for text in texts]
    except InputError:
        with pytest.raises(InputError, match=r"boards\[\d\]"):
            grid.total_scores(texts, words, rules=rules)
    else:
        assert grid.total_scores(texts, words, rules=rules).tolist() == expected


@pytest.mark.parametrize("text", ["qui tx", "qu i t x", "quitx", "qu it"])
def test_qu_is_read_as_the_parser_reads_it(text):
    assert total_scores([text], WORDS, qu=True)[0] == solve(text, WORDS, qu=True).total > 0


@pytest.mark.parametrize(
    "array",
    [
        np.array([[list(row) for row in ROWS]] * 2),
        np.array([list("".join(ROWS).lower())] * 2),
        np.array([list("".join(ROWS))] * 2, "S1"),
        np.array([list("".join(ROWS))] * 2, object),
        np.array([list("".join(ROWS))] * 2, ">U1"),
        np.array([ROWS] * 2),
        np.array([" ".join(ROWS)] * 2),
        np.asfortranarray([[list(row) for row in ROWS]] * 2),
    ],
    ids=lambda array: f"{array.dtype}{array.shape}",
)
def test_an_array_of_letters_is_a_list_of_boards(array):
    assert total_scores(array).tolist() == [solve(ROWS).total] * 2


@pytest.mark.parametrize("options", [{"min_length": 5}, {"common": True}, {"qu": True}])
def test_the_options_are_those_of_solve(options):
    board = "qite rsan lepo dgin"
    assert total_scores([board], **options)[0] == solve(board, **options).total != solve(board).total


def test_order_holds_across_chunks_and_progress_reaches_the_end():
    told = []
    boards = (board for _ in range(CHUNK) for board in ("ca ts", "ca tx", "xx xx"))
    totals = total_scores(boards, WORDS, progress=lambda *report: told.append(report))
    assert totals.tolist() == [1000, 200, 0] * CHUNK
    assert told == [(done * CHUNK, 3 * CHUNK) for done in (1, 2, 3)]


def test_no_boards_give_no_totals():
    assert total_scores([]).shape == (0,)


@pytest.mark.parametrize(
    ("boards", "cause"),
    [
        (["ca ts"] * (CHUNK + 1) + ["c4 ts"], rf"boards\[{CHUNK + 1}\].*'4'"),
        (["ca ts", ".. .."], r"boards\[1\].*no letters"),
        (["ca ts", None], r"boards\[1\]"),
        (np.zeros((2, 16), int), r"boards\[0\]"),
        (np.array([list("ca t1")]), r"boards\[0\]"),
        (np.array("ca ts"), "list of boards"),
        ("ca ts", "list of boards"),
        (7, "list of boards"),
    ],
)
def test_a_bad_board_is_named_by_its_place(boards, cause):
    with pytest.raises(InputError, match=cause):
        total_scores(boards, WORDS)
