import io
import sys
from itertools import count
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from tests.spellcast.oracle import FIRST, REAL_GAME, puzzles, solve_by_every_path
from workbench import InputError, Lexicon, spellcast, wordhunt
from workbench.grid import Cell
from workbench.spellcast import Board, bounded, search
from workbench.ui.svg import Svg


@pytest.mark.slow
@settings(max_examples=60)
@given(puzzles(), st.integers(0, 3), st.integers(1, 6))
def test_the_kernel_agrees_with_plain_python_on_words_paths_and_order(puzzle, swaps, limit):
    board, lexicon = puzzle
    expected = solve_by_every_path(board, lexicon, swaps)
    assert spellcast.solve(board, lexicon, swaps=swaps, limit=None) == expected
    assert spellcast.solve(board, lexicon, swaps=swaps, limit=limit) == expected[:limit]
    trials = list(bounded.trials(board, lexicon, swaps, limit))
    assert (trials[-1].kept if trials else ()) == tuple(expected[:limit])
    assert all(trial.play.score <= trial.bound for trial in trials if trial.play)
    by_word = {play.word: play for play in expected}
    for word in lexicon:
        assert spellcast.best_play(board, word, lexicon, swaps=swaps) == by_word.get(word)


@pytest.mark.slow
@settings(max_examples=60)
@given(puzzles(), st.integers(0, 3), st.integers(1, 4), st.randoms(use_true_random=False))
def test_words_through_chosen_tiles_are_found_before_the_limit_cuts_the_list(puzzle, swaps, limit, chance):
    board, lexicon = puzzle
    usable = sorted(set(board.cells) - board.frozen)
    through = frozenset(chance.sample(usable, min(len(usable), chance.randint(1, 3))))
    expected = solve_by_every_path(board, lexicon, swaps, through)[:limit]
    assert tuple(expected) == search.best_plays(board, lexicon, swaps, limit, through=through)[0]
    assert expected == spellcast.solve(board, lexicon, swaps=swaps, limit=limit, through=through)


def test_no_word_goes_through_a_frozen_tile():
    with pytest.raises(InputError, match="B1 is frozen"):
        spellcast.solve(Board.parse(FIRST, frozen="B1"), through="A1 B1")


@pytest.mark.slow
@pytest.mark.parametrize("swaps", [0, 1])
def test_the_kernel_agrees_with_plain_python_in_english(swaps):
    board = Board.parse("SERA TINL EDQO", dl="A1 C3", tl="D2", x2="B3", gems="A2 B1 C2 D3", frozen="D1")
    lexicon = Lexicon.default().common(20)
    assert spellcast.solve(board, lexicon, swaps=swaps, limit=None) == solve_by_every_path(
        board, lexicon, swaps
    )


@pytest.mark.parametrize("rows", [["A" * 62 + "CT"], ["A"] * 62 + ["C", "T"], ["A" * 8] * 7 + ["AAAAAACT"]])
def test_all_64_cells_are_in_play(rows):
    board = Board(tuple(rows))
    lexicon = Lexicon(["ACT", "TCA", "CTC", "A" * 40 + "Z" * 20])
    assert spellcast.solve(board, lexicon).words == ("ACT", "TCA")


def test_a_word_with_one_letter_too_many_is_refused_without_trying_every_path():
    assert spellcast.best_play("A" * 24 + "B", "A" * 25) is None


def test_common_leaves_out_obscure_words():
    assert any(play.obscure for play in spellcast.solve(FIRST, swaps=3))
    assert not any(play.obscure for play in spellcast.solve(FIRST, swaps=3, common=True))


@pytest.mark.parametrize(("board", "word", "route", "score"), REAL_GAME)
def test_a_real_game_scores_as_its_scoreboard_did(board, word, route, score):
    path = tuple(map(Cell.parse, route.split()))
    assert board.is_path(path)
    assert board.spell(path) == word
    assert spellcast.Play(board, word, path).score == score
    assert spellcast.best_play(board, word).score >= score


def test_several_bonus_tiles_all_count():
    play = spellcast.best_play(Board.parse(FIRST, dl="E4 C3", tl="D3"), "onwards")
    assert (play.score, play.breakdown) == (38, "(1 + 2 + 5×2 + 1 + 2 + 3×2 + 2×3) + 10")


def test_a_swapped_tile_scores_as_its_new_letter_and_2x_doubles_once():
    board = Board.parse("AIP XXX", tl="A1", x2="B1 C1", gems="A1 C1 A2")
    (play,) = spellcast.solve(board, ["zip"], swaps=1)
    assert (play.score, play.breakdown) == (58, "(8×3 + 1 + 4) × 2")
    assert (play.swaps, play.gems_spent, play.gems_gained) == ({(0, 0): "Z"}, 3, 2)


def test_equal_scores_prefer_fewer_swaps_then_more_gems():
    board = Board.parse("AT. ... OR.", gems="A3")
    assert spellcast.solve(board, ["an", "at", "or"], swaps=1).words == ("OR", "AT", "AN")


def test_a_search_that_pauses_often_gives_the_same_plays(monkeypatch):
    board = REAL_GAME[1][0]
    expected = spellcast.solve(board, swaps=3)
    monkeypatch.setattr(search, "STEPS", 1)
    assert spellcast.solve(board, swaps=3) == expected


def test_a_word_with_endless_paths_comes_back_to_python_often(monkeypatch):
    """That is where Ctrl+C is heard. The B is at a dead end, so no path goes on from it."""
    board, calls = Board(("A" * 8,) * 6 + ("A" + "." * 7, "B" + "." * 7)), count()

    def interrupted(kernel):
        def call(*arguments):
            assert arguments[-1] == 20_000
            if next(calls) % 50 == 49:
                raise KeyboardInterrupt
            return kernel(*arguments)

        return call

    for name in ("search", "trace"):
        monkeypatch.setattr(search.kernel, name, interrupted(getattr(search.kernel, name)))
    word = "A" * 40 + "BAA"
    for solve in (lambda: spellcast.solve(board, [word]), lambda: spellcast.best_play(board, word)):
        with pytest.raises(KeyboardInterrupt):
            solve()


def test_a_list_with_other_letters_is_refused_and_french_is_played():
    assert spellcast.solve("ET EX", Lexicon(["été"], language="fr")).words == ("ETE",)
    with pytest.raises(InputError, match="A to Z only, and Spanish"):
        spellcast.solve(FIRST, Lexicon(["año"], language="es"))


@pytest.mark.parametrize(("rows", "cause"), [(["A" * 13] * 5, "large"), (["AÑ", "OS"], "no tile 'Ñ'")])
def test_a_board_that_the_game_cannot_have_is_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(rows)


@pytest.mark.parametrize(
    ("hindrance", "by_kernel"),
    [({}, 1), ({"solver._SIFTING": 0}, 2), ({"bounded.MAX_TRIES": 1}, 2), ({"solver.sys": sys}, 2)],
)
def test_only_the_first_answer_does_without_the_kernel_if_it_can(monkeypatch, hindrance, by_kernel):
    board, words = REAL_GAME[1][0], Lexicon.default().common(10)
    monkeypatch.setattr(search, "best_plays", Mock(wraps=search.best_plays))
    new_process = {"solver._solves": count(), "solver.sys": Mock(modules={})}
    for name, value in {**new_process, "solver._SIFTING": 600, **hindrance}.items():
        monkeypatch.setattr(f"workbench.spellcast.{name}", value)
    assert spellcast.solve(board, words, swaps=2) == spellcast.solve(board, words, swaps=2)
    assert search.best_plays.call_count == by_kernel


def test_a_time_limit_gives_the_best_so_far_and_says_so(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 1000)
    monkeypatch.setattr(search.time, "perf_counter", count().__next__)
    hurried = spellcast.solve(FIRST, swaps=3, time_limit=2)
    full = spellcast.solve(FIRST, swaps=3, time_limit=10**6)
    assert (hurried.exact, full.exact) == (False, True)
    assert "best so far" in repr(hurried)
    assert "best so far" in hurried._repr_html_()
    assert 0 < hurried[-1].score <= full[-1].score


def test_a_board_can_be_text_or_anything_that_has_one():
    plays = spellcast.solve(FIRST.lower())
    assert len(plays) == 5
    assert spellcast.solve(Board.parse(FIRST)) == spellcast.solve(plays[0]) == plays


def test_no_words_is_an_empty_result():
    assert spellcast.solve("QX ZJ", ["a"])._repr_html_() == "<p>No word can be played.</p>"
    assert not spellcast.solve(Board.parse("AT TA", frozen="A1 A2 B1 B2"), swaps=3)


def test_results_convert_and_show():
    plays = spellcast.solve(REAL_GAME[1][0], swaps=2)
    assert list(plays.to_pandas().score) == [play.score for play in plays]
    assert plays[plays[1].word.lower()] == plays[1]
    assert plays.where(lambda play: play.score < 0).words == ()
    for result, words in ((plays[0], [plays[0].route, plays[0].changes]), (plays, plays.words)):
        card = ElementTree.fromstring(result._repr_html_())
        assert all(word in "".join(card.find(".//table").itertext()) for word in words)
        drawn = {tile.get("data-cell") for tile in card.iterfind(".//*[@data-letters]")}
        assert drawn == {cell.name for cell in plays.board.cells}


def test_a_board_shows_as_the_code_that_makes_it():
    board = Board.parse(FIRST, dl=(0, 0), gems=["b2", (3, 3)])
    assert repr(board) == f"Board.parse('{FIRST}', dl='A1', gems='B2 D4')"


@pytest.mark.parametrize("change", ["letter", "dl", "tl", "x2", "gem", "frozen"])
def test_each_letter_and_mark_shows_on_its_own_tile(change):
    def pixels(board):
        return Image.open(io.BytesIO(Svg(board._repr_svg_()).to_png())).convert("RGB")

    bare = Board.parse(FIRST)
    changed = bare.with_letter("E1", "W") if change == "letter" else bare.with_bonus("E1", change)
    before = pixels(bare)
    left, _, _, bottom = ImageChops.difference(before, pixels(changed)).getbbox()
    assert left > 0.7 * before.width
    assert bottom < 0.3 * before.height


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"swaps": -1}, "swaps"),
        ({"swaps": 4}, "from 0 to 3"),
        ({"swaps": 1.5}, "whole"),
        ({"limit": 0}, "limit"),
        ({"time_limit": float("nan")}, "seconds"),
        ({"board": wordhunt.Board.parse("ab cd")}, "not a SpellCast board"),
    ],
)
def test_bad_options_are_refused(options, complaint):
    with pytest.raises(InputError, match=complaint):
        spellcast.solve(**{"board": FIRST} | options)
