import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError, spellcast
from workbench.grid import MAX_CELLS, Board, as_rules, parse_tiles

ROWS = ("DTIO", "FORS", "NPAT", "LFIN")


@st.composite
def boards(draw):
    height, width = draw(st.integers(2, 8)), draw(st.integers(2, 8))
    row = st.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ.", min_size=width, max_size=width)
    return tuple(
        draw(st.lists(row, min_size=height, max_size=height).filter(lambda r: "".join(r).strip(".")))
    )


def parse_rows(typed, qu=False):
    return Board.parse(typed, qu).rows


@pytest.mark.parametrize(
    "typed",
    [
        "dtio fors npat lfin",
        "DTIOFORSNPATLFIN",
        "4 4\nD  T  I  O\nF  O  R  S\nN  P  A  T\nL  F  I  N\n",
        "4\ndtio\nfors\nnpat\nlfin",
        "4x4 dtio fors npat lfin",
        "```text\ndtio\nfors\nnpat\nlfin\n```",
        "dtio fors\nnpat lfin",
        "(dtio)(fors)(npat)(lfin)",
        "dtio/fors/npat/lfin",
        "Dtio, Fors, Npat, Lfin",
        "dtio;fors;npat;lfin;",
        "  dtio\r\nfors\r\n\r\nnpat\r\nlfin\r\n",
        "D T I O\nF O R S\nN P A T\nL F I N",
        "D\tT\tI\tO\nF\tO\tR\tS\nN\tP\tA\tT\nL\tF\tI\tN",
        "d t i o f o r s n p a t l f i n",
        "d,t,i,o,f,o,r,s,n,p,a,t,l,f,i,n",
        "d t i o, f o r s, n p a t, l f i n",
        "d,t,i,o f,o,r,s n,p,a,t l,f,i,n",
        "| D | T | I | O |\n|---|---|---|---|\n| F | O | R | S |\n| N | P | A | T |\n| L | F | I | N |",
        "['dtio', 'fors', 'npat', 'lfin']",
        str([list(row) for row in ROWS]),
        "(dtio) (fors) (npat) (lfin)",
        "('dtio', 'fors', 'npat', 'lfin')",
        "d t io\nfors\nn p a t\nl f i n",
        "“dtio” “fors” “npat” “lfin”",
        "\ufeffdtio\u00a0fors\u00a0npat\u00a0lfin\u200b",
        ["dtio", "fors", "npat", "lfin"],
        [list(row) for row in ROWS],
        [list(" ".join(row) + "\n") for row in ROWS],
        [list("".join(ROWS))],
        np.array([list(row) for row in ROWS]),
    ],
    ids=repr,
)
def test_every_way_to_type_a_board_gives_the_same_one(typed):
    assert parse_rows(typed) == ROWS


def test_rows_in_parentheses_may_have_holes():
    assert parse_rows("(.a.) (bcd) (.e.)") == (".A.", "BCD", ".E.")


def test_25_letters_make_a_square():
    assert parse_rows("abcdefghijklmnopqrstuvwxy") == ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXY")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("dtioforsnpatlfi", "15 letters"),
        ("dtio for npat lfin", "row 2"),
        ("dti fors npat lfin", "row 1"),
        ("ca t", "row 2"),
        ("dti0 fors npat lfin", "'0'"),
        ("quit abc def", "QU option"),
        ("2 3\nab\ncd\nef", "2x3, but the board has 3 rows"),
        ("2 2\nab\nc", "row 2"),
        ("0 0\nab", "0x0"),
        ("17 17\nab", "large"),
        ("tnesil", "1x6"),
        ("(dtio) (fo) (npat) (lfin)", "row 2"),
        ("", "no letters"),
        (".. ..", "no letters"),
        ("e" * 289, "large"),
        ("e" * 10_000_000, "large"),
        (["e" * 13] * 20, "large"),
        (None, "NoneType"),
        ([1, 2, 3, 4], "list of rows"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows(typed)


@pytest.mark.parametrize(
    "typed", ["qui tx", "Qu i/t x", "qi tx", "quitx", "qu,i,t,x", [["Qu", "I"], ["T", "X"]]]
)
def test_qu_may_be_typed_for_the_qu_tile(typed):
    assert parse_rows(typed, qu=True) == ("QI", "TX")


def test_a_q_and_a_u_stay_two_tiles_where_that_makes_a_board():
    assert parse_rows("qu it", qu=True) == ("QU", "IT")


@given(boards(), st.sampled_from([" ", "/", ", ", ";", "\n", "\r\n\r\n", "\u00a0", "\t"]), st.booleans())
def test_rows_survive_any_separator_and_case(rows, between, lower):
    typed = between.join(rows)
    assert parse_rows(typed.lower() if lower else typed) == rows


@given(
    boards(), st.sampled_from([" ", "\t", ",", ", ", "|", " | "]), st.sampled_from(["\n", "/", ";", "\r\n"])
)
def test_cells_may_be_written_apart(rows, between_cells, between_rows):
    assert parse_rows(between_rows.join(map(between_cells.join, rows))) == rows


@given(boards(), st.sampled_from([(" ", ", "), (",", " "), (" ", " | "), ("|", " "), (" ", "  ")]))
def test_a_board_on_one_line_may_have_two_kinds_of_gap(rows, gaps):
    assert parse_rows(gaps[1].join(map(gaps[0].join, rows))) == rows


@given(st.text() | st.text("abñQU. ,;/|\n\t[]()'-"), st.booleans())
def test_any_text_gives_a_rectangle_or_a_refusal(typed, qu):
    with contextlib.suppress(InputError):
        rows = parse_rows(typed, qu)
        assert len(set(map(len, rows))) == 1 and len("".join(rows)) <= MAX_CELLS


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("(QU)I (u/m)X", "QU I / U/M X"),
        ("Qu I / Th X", "QU I / TH X"),
        ("Qu I T X", "QU I / T X"),
        ("Th\tE\r\nE\tR", "TH E / E R"),
        ("c(over-) x(-ing)", "C OVER- / X -ING"),
        ("re- a\nt -ing", "RE- A / T -ING"),
        ('[["QU", "U/M"], ["RE-", "."]]', "QU U/M / RE- ."),
        ([["Qu", "u/m"], ["re-", "."]], "QU U/M / RE- ."),
        ("an\u0303 ox", "A Ñ / O X"),
        ("(qu)(ee) (ns)(th)", "QU EE / NS TH"),
        ("(qu) (ee) (ns) (th)", "QU EE / NS TH"),
        ("(ing)(the) (ers)(ion)", "ING THE / ERS ION"),
        ("Qu Qu\nQu Qu", "QU QU / QU QU"),
        ("2x2\nth er\nqu a", "TH ER / QU A"),
        ("1 4\nQu I  T  X\n", "QU I T X"),
        ("3 1\nQu\nI\nT\n", "QU / I / T"),
        ("2 3 a b c d e Qu", "A B C / D E QU"),
        ("3x2 abcd ef", "A B / C D / E F"),
        ("1x6 tnesil", "T N E S I L"),
        ("aßöx", "A SS / Ö X"),
        ("кот але", "К О Т / А Л Е"),  # noqa: RUF001
    ],
)
def test_a_tile_can_have_several_letters_of_any_alphabet(typed, tiles):
    assert " / ".join(map(" ".join, parse_tiles(typed))) == tiles


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("(a1)b cd", "'1'"), ("(-a-)b cd", "'-'"), ("(th)e rea", r"row \d"), ("a\U000f0000 cd", "can't hold")],
)
def test_a_bad_tile_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_tiles(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("th er\nqu in", "tiles, or rows.*2x2"),
        ("3x2 cat dog", "is 3x2, but .* 2 rows"),
        ("2x2 Qu a b", "row 2 has 1"),
    ],
)
def test_text_that_could_be_two_boards_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_tiles(typed)


@pytest.mark.parametrize("typed", ["Qu i / t x", "(th)e xr"])
def test_a_game_of_single_letters_refuses_a_longer_tile(typed):
    with pytest.raises(InputError, match="one letter"):
        spellcast.Board.parse(typed)


@given(st.lists(st.sampled_from(["A", "Ñ", ".", "QU", "U/M", "RE-", "-ING"]), min_size=5, max_size=5))
def test_a_board_s_text_and_repr_read_back(tiles):
    board = Board([["E", *tiles[:2]], tiles[2:]], {"tw": "A1"})
    assert Board.parse(str(board)).tiles == board.tiles
    assert eval(repr(board)) == board


@given(
    st.lists(st.sampled_from(["A", "QU", "U/M", "ING"]), min_size=4, max_size=4), st.sampled_from([1, 2, 4])
)
def test_a_row_or_a_column_reads_back_too(tiles, width):
    board = Board([tiles[start : start + width] for start in range(0, 4, width)])
    assert Board.parse(str(board)) == board


@pytest.mark.parametrize("typed", ["tnesil", "t n e s i l", "tins", [list("tins")], list("tins")])
def test_under_rules_of_one_row_a_run_of_letters_is_that_row(typed):
    assert as_rules("anagrams").board(typed).height == 1
