from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strands.puzzle import ANSWER, BOARD
from workbench import Board, InputError, Lexicon, strands
from workbench.grid.search import all_paths
from workbench.lexicon import edits
from workbench.strands import Strand, solver
from workbench.strands.kernel import Beam
from workbench.strands.pieces import PieceFinder
from workbench.strands.search import search


def spans(board, path):
    rows, columns = map(set, zip(*path, strict=True))
    return {0, board.height - 1} <= rows or {0, board.width - 1} <= columns


def assert_sound(cover, is_whole=True):
    board, cells = cover.board, [cell for path in cover.paths for cell in path]
    assert len(cells) == len(set(cells)) == len(board.cells) - len(cover.uncovered)
    assert all(board.is_path(path) and board.spell(path) == word for word, path, _ in cover)
    if is_whole:
        assert not cover.uncovered and cover.is_whole and spans(board, cover.paths[0])
        assert [strand.is_spangram for strand in cover] == [True] + [False] * (len(cover) - 1)


def plain_covers(board, words, count):
    """By backtracking, round each phrase of up to three words that spans the board."""
    themes = strands.words_on(board, words)
    phrases = {a + b + c for a in words for b in ("", *words) for c in ("", *words)}
    for phrase, paths in all_paths([phrase for phrase in phrases if len(phrase) > 3], board).items():
        for path in {frozenset(path): path for path in paths if spans(board, path)}.values():
            spangram = Strand(phrase, path, True)
            apart = [word for word in themes if not word.cells & spangram.cells]
            for chosen, outcome, *_ in search(board, [spangram, *apart]):
                if outcome == "cover" and count in (None, len(chosen)):
                    yield frozenset(strand.word for strand in chosen)


@st.composite
def small_puzzles(draw):
    """A board with a snake of words through it, so that it has a cover more often than not, and others."""
    height, width = draw(st.sampled_from([(3, 4), (4, 3), (2, 6), (2, 4), (1, 9)]))
    snake = "".join(draw(st.permutations("AAABBBCCDDEF")))[: height * width]
    rows = [list(snake[row * width : (row + 1) * width][:: (-1) ** row]) for row in range(height)]
    cuts = sorted({0, len(snake), *draw(st.lists(st.sampled_from([2, 4, 5, 8]), min_size=1))})
    others = draw(st.lists(st.text("ABCDEF", min_size=2, max_size=4), max_size=3))
    words = {snake[start:stop] for start, stop in pairwise(cuts)} | {snake[3::-1], *others}
    return Board(rows), sorted(word for word in words if len(word) > 1)


@settings(max_examples=60)
@given(small_puzzles(), st.sampled_from([None, 1, 2, 3]))
def test_the_kernel_finds_just_the_covers_of_the_plain_search(puzzle, count):
    board, words = puzzle
    solutions = strands.solve(board, words, count=count, limit=None)
    assert {frozenset(cover.words) for cover in solutions} == set(plain_covers(board, words, count))
    assert bool(solutions) != bool(solutions.note)
    for cover in solutions:
        assert_sound(cover)
    assert_sound(solutions.best, is_whole=bool(solutions))


@pytest.mark.parametrize("told", [{}, {"count": 8}, {"count": 8, "clue": "Looking ahead…"}], ids=len)
def test_the_likeliest_cover_is_the_answer_whose_spangram_is_a_phrase(told):
    solutions = strands.solve(BOARD, **told)
    assert solutions[0].words == ANSWER and solutions.best is solutions[0] and not solutions.note
    assert len({frozenset(cover.words) for cover in solutions}) == 10
    for cover in solutions:
        assert_sound(cover)


@pytest.mark.parametrize(
    ("top", "bottom", "word"), [("minerals", "copper", "COAL"), ("beverages", "lemonade", "COLA")]
)
def test_of_two_words_on_the_same_cells_the_one_that_fits_the_theme_comes_first(top, bottom, word):
    board = [list(row.ljust(len(top), ".")) for row in (top, "co", "al", bottom)]
    assert word in strands.solve(board, [top, bottom, "coal", "cola"], count=3)[0]


@pytest.mark.parametrize(("clue", "spangram"), [("A river runs", "FLOW"), ("Howling beast", "WOLF")])
def test_the_clue_chooses_between_spangrams(clue, spangram):
    assert strands.solve("1x4 flow", ["flow", "wolf"], clue=clue)[0].words == (spangram,)


def test_a_cover_whose_paths_cross_comes_after_one_whose_paths_do_not():
    solutions = strands.solve("qwzx jkvy", ["qkzy", "jwvx", "xzwq", "yvkj"], count=2)
    assert [set(cover.words) for cover in solutions] == [{"XZWQ", "YVKJ"}, {"QKZY", "JWVX"}]


@pytest.mark.parametrize(("second_row", "word"), [("jkvy", "STAR"), ("jkvr", "TARS")])
def test_a_word_that_also_lies_on_other_cells_is_less_likely(second_row, word):
    """With another R beside the A, STAR has a second place, and TARS has not."""
    board = [list(".st."), list(".ra."), list(second_row)]
    assert word in strands.solve(board, ["star", "tars", second_row], count=2)[0]


def test_found_words_are_in_every_cover_though_the_list_lacks_them():
    words = [word for word in ANSWER if word not in ("WEATHERMAP", "SLEET")]
    for found in (["weathermap", "Sleet"], "weather map, sleet", "sleet\nWeather-Map"):
        assert strands.solve(BOARD, words, found=found, count=8)[0].words == ANSWER
    assert all(
        "STEEL" not in cover and "CLOUD" in cover for cover in strands.solve(BOARD, found="cloud sleet")
    )


@pytest.mark.parametrize(("wrong", "word"), [("breeze", "BREEZE"), ("weather map", "WEATHERMAP")])
def test_a_wrong_word_is_in_no_cover(wrong, word):
    solutions = strands.solve(BOARD, wrong=wrong)
    assert solutions and all(word not in cover.words for cover in solutions)


def test_pinning_right_words_keeps_the_answer_even_where_they_lie_end_to_end():
    board = "fabric ..loow ..silk"
    answer = strands.solve(board, count=3)[0].words
    assert answer == ("FABRIC", "WOOL", "SILK")
    for found in [*permutations(answer, 1), *permutations(answer, 2)]:
        assert strands.solve(board, count=3, found=found)[0].words == answer


def test_two_wrong_words_may_together_be_the_spangram():
    assert strands.solve(BOARD, wrong="weather, map")[0].words == ANSWER


def test_a_narrow_beam_finds_some_of_the_covers_and_knows_that_there_are_more():
    board = Board.parse("olen owni fabl decr nimi")
    finder = PieceFinder(board, Lexicon.default().common(35), [], [])
    beam = Beam(finder.layout, finder.pieces(1), finder.needed, None)
    narrow, wide = (beam.covers(width, int) for width in (500, 10**6))
    assert (narrow.are_all, wide.are_all) == (False, True)
    assert (
        set()
        < {frozenset(row) - {-1} for row in narrow.pieces}
        < {frozenset(row) - {-1} for row in wide.pieces}
    )


def test_the_letters_need_no_spaces():
    assert strands.solve(BOARD.replace(" ", ""))[0].words == ANSWER


def test_a_wrong_word_may_still_be_part_of_the_spangram():
    assert strands.solve(BOARD, wrong="weather")[0].words == ANSWER


def test_a_name_is_a_word_unless_the_list_is_the_users_own_or_they_removed_it():
    assert "OSLO" not in Lexicon.default()
    assert strands.solve("1x4 oslo")[0].words == ("OSLO",)
    assert not strands.solve("1x4 oslo", ["solo"])
    edits.remove("oslo", game="strands")
    assert "OSLO" not in strands.solve("1x4 oslo").best.words


def test_with_no_cover_there_is_the_best_partial_one_and_a_note():
    solutions = strands.solve(BOARD.replace("Z", "Q"), ANSWER, count=8)
    assert list(solutions) == [] and set(solutions.best.words) == set(ANSWER) - {"BREEZE"}
    assert "leaves 6 cells" in solutions.note and solutions.note in solutions._repr_html_()
    assert_sound(solutions.best, is_whole=False)
    with pytest.raises(IndexError, match="partial"):
        solutions[0]
    assert "8 words, not 9" in strands.solve(BOARD, ANSWER, count=9).note
    assert "no spangram" in strands.solve("qq qq").note


def test_the_time_limit_gives_the_best_so_far():
    solutions = strands.solve(BOARD, time_limit=0)
    assert "time limit" in solutions.note
    assert_sound(solutions[0])


def test_a_beam_that_is_too_narrow_is_widened(monkeypatch):
    monkeypatch.setattr(solver, "_PASSES", ((1, 1),))
    assert not strands.solve(BOARD, count=8)
    monkeypatch.setattr(solver, "_PASSES", ((1, 1), (1, 25_000)))
    assert strands.solve(BOARD, count=8)[0].words == ANSWER


def test_another_language_has_its_own_letters():
    assert set(strands.solve("gato niña", language="es", count=2)[0].words) == {"GATO", "NIÑA"}


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("a" * 49, {}, "large"),
        ("(qu)ite dogs", {}, "A1 has QU"),
        (" ".join(["aaaaaa"] * 8), {"lexicon": ["a" * 12]}, "large"),
        (BOARD, {"count": 13}, "count"),
        (BOARD, {"time_limit": -1}, "time limit"),
        (BOARD, {"found": "zebra"}, "ZEBRA is not on the board"),
        (BOARD, {"found": "map"}, "MAP has under 4"),
        ("cats sgod", {"found": "cats dogs"}, "CATSDOGS, or put commas"),
        (BOARD, {"found": "cloud loud"}, "share cells"),
        (BOARD, {"found": "cloud", "wrong": "CLOUD"}, "both"),
        (BOARD, {"found": [3]}, "text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_input_is_refused_with_its_cause(board, options, cause):
    with pytest.raises(InputError, match=cause):
        strands.solve(board, **options)
