"""Rules whose paths go by the sides alone, or to any tile, through every call."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench as wb
from workbench.grid import Board, Setup, as_rules, presets
from workbench.grid.draw.board import draw_board
from workbench.grid.fast import sweep
from workbench.grid.game import Game
from workbench.grid.path_counts import count_paths, surely_more_steps
from workbench.grid.search import all_paths, search

WORDS = wb.Lexicon(["cat", "cats", "act", "acts", "tact", "scat", "toast", "coast", "taco", "tacos"])
TILES = st.lists(st.sampled_from(["A", "A", "B", "AB", "A/B", "AB-", "-BA", "."]), min_size=5, max_size=5)


def moving(moves, rules="wordhunt"):
    return replace(as_rules(rules), moves=moves)


@pytest.mark.parametrize(
    ("moves", "words", "told"),
    [
        ("sides", {"CAT"}, "sides"),
        ("touching", {"CAT", "ACT"}, "diagonals"),
        ("any", {"CAT", "ACT", "TACT"}, "not touch"),
    ],
)
def test_the_rules_say_which_tile_may_follow(moves, words, told):
    assert set(wb.solve("caxx xtxt", WORDS, rules=moving(moves)).words) == words
    assert wb.total_scores(["caxx xtxt"], WORDS, rules=moving(moves, "count"), min_length=3)[0] == len(words)
    assert told in moving(moves).to_text()


def test_letterpress_has_every_word_that_its_letters_make():
    letters = "SERISTANELCODIPMUGARETINO"
    rack, plays = Counter(letters), wb.solve(letters, rules="letterpress")
    listed = wb.Lexicon.default("grid").words
    expected = {w for w in listed if len(w) > 1 and all(w.count(each) <= rack[each] for each in w)}
    assert set(plays.words) == expected and len(expected) > 50_000
    assert wb.total_scores([letters], rules="letterpress")[0] == plays.total == sum(map(len, expected))
    assert all(plays.board.is_path(p.path) and plays.board.spell(p.path) == p.word for p in plays[::500])


def test_equal_tiles_are_not_tried_in_every_order_and_the_best_of_them_is_taken():
    board = Board.parse("a" * 256, tl="P16", dw="A9").with_values({"C3": 5})
    assert wb.solve(board, ["a" * 10], rules=moving("any", "ruzzle")).total == (5 + 3 + 8) * 2 + 30


def test_too_many_ways_to_spell_are_refused(monkeypatch):
    monkeypatch.setattr(sweep, "MAX_EXTRA_PATHS", 1000)
    with pytest.raises(wb.InputError, match="too large"):
        wb.solve([["A", "A/B", "A/C", "A/D"]] * 4, ["a" * 12], rules="letterpress")


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [*presets(), moving("sides"), moving("any", "ruzzle")], ids=lambda r: r.name + r.moves
)
def test_deals_surveys_and_searches_keep_to_the_rules(rules):
    assert "COAST" in wb.solve(wb.deal(rules, WORDS, holding="coast", seed=1), WORDS)
    survey = wb.survey(30, WORDS, rules=rules, letters="catso", seed=1)
    solved = [wb.solve(survey.board(index), WORDS) for index in range(30)]
    assert survey.totals.tolist() == [plays.total for plays in solved]
    shares = Counter(word for plays in solved for word in plays.words)
    assert {row.word: round(30 * row.share) for row in survey.words().itertuples()} == shares
    for found in (wb.best(rules, WORDS, seconds=0.05), wb.climb(None, WORDS, rules=rules, seed=1)):
        assert found.total == wb.solve(found.board, WORDS).total


def test_the_best_racks_are_not_each_other_shuffled():
    found = wb.best("anagrams", WORDS, seconds=0.2, seed=1)
    racks = ["".join(sorted(board.rows[0])) for board, _ in found.boards]
    assert len(set(racks)) == len(racks) > 1


@pytest.mark.parametrize("name", ["ruzzle", "wordament"])
def test_letter_values_alone_need_no_search_for_paths(monkeypatch, name):
    rules, boards = moving("any", name), ["cats xotz", "tacq ...t", "zzzz zzzz", "a"]
    totals = [wb.solve(board, WORDS, rules=rules).total for board in boards]
    monkeypatch.setattr("workbench.grid.fast.scorer.sweep", None)
    assert wb.total_scores(boards, WORDS, rules=rules).tolist() == totals
    assert wb.best(rules, WORDS, seconds=0.05).total > 0


def test_a_survey_s_rows_can_be_typed_back():
    survey = wb.survey(3, WORDS, rules="anagrams", seed=1)
    assert [*map(Board.parse, survey.to_pandas().board)] == [*map(survey.board, range(3))]


@pytest.mark.parametrize(
    ("moves", "accepted"), [("sides", [1, 0, 0]), ("touching", [1, 1, 0]), ("any", [1, 1, 1])]
)
def test_a_game_takes_the_swipes_that_its_rules_allow(moves, accepted):
    game = Game.new("caxt xttx", WORDS, rules=moving(moves))
    assert [len(game.play(["A1", "B1", last]).accepted) for last in ("B2", "C2", "D1")] == accepted


@pytest.mark.parametrize("moves", ["sides", "touching", "any"])
@settings(max_examples=20)
@given(TILES)
def test_paths_are_counted_as_an_unpruned_search_takes_them(moves, tiles):
    board = moving(moves).board([["A", *tiles[:2]], tiles[2:]])
    lengths = Counter(len(step.path) for step in search(board, Setup(board.rules, WORDS), prune=False))
    assert count_paths(board) == ([lengths[n + 1] for n in range(len(lengths))], True)


@pytest.mark.parametrize("moves", ["sides", "touching", "any"])
@pytest.mark.parametrize(("typed", "is_plain"), [("cat. stoa", True), ("c(a/o)t (co-)(-ts)a", False)])
def test_a_pruned_search_s_steps_are_never_overcounted(moves, typed, is_plain):
    board = moving(moves).board(typed)
    steps = len(list(search(board, Setup(board.rules, WORDS))))
    assert not surely_more_steps(board, WORDS, steps)
    assert surely_more_steps(board, WORDS, steps - 1) == is_plain


def test_the_stepper_refuses_letterpress_without_searching(monkeypatch):
    monkeypatch.setattr("workbench.grid.widgets.search.reference_search", None)
    with pytest.raises(wb.InputError, match="too large"):
        wb.SearchStepper("seris tanel codip mugar etino", rules="letterpress")


def test_the_paths_of_the_largest_board_are_counted_too():
    assert str(count_paths(moving("any").board("a" * 256))) == "about 2 × 10^507"


@given(TILES, st.text("AB", min_size=2, max_size=5))
def test_tracing_starts_on_every_tile_that_can_start_the_word(tiles, word):
    board = moving("any").board([["A", *tiles[:2]], tiles[2:]])
    every = {p for n in range(1, 6) for p in permutations(board.cells, n) if word in board.spellings(p)}
    traced = all_paths([word], board)[word]
    assert every >= set(traced)
    assert {path[0] for path in traced} == {path[0] for path in every}


@pytest.mark.parametrize(
    ("moves", "wrong"), [("sides", "don't share a side"), ("touching", "don't touch"), ("any", "")]
)
def test_a_student_s_jump_is_a_mistake_only_if_the_rules_say_so(moves, wrong):
    def jumps(board, words, show):
        show(board.path(["A1", "B1"]))
        show(board.path(["A1", "B1", "D1"]))
        return ["CAT"]

    stepper = wb.SearchStepper("caxt xxxx", ["cat"], rules=moving(moves), search=jumps)
    assert bool(stepper.report) == (not wrong) and wrong in stepper.report.remark


def test_tiles_that_need_not_touch_are_numbered_in_place_of_arrows():
    board = as_rules("anagrams").board("tnesil")
    drawn = draw_board(board, path=board.path(["F1", "C1", "A1"])).partition("<defs")[0]
    assert all(f">{number}<" in drawn for number in "123") and "rotate" not in drawn
