import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench as wb
from workbench.grid import Board
from workbench.grid.search import search


def best_scores_through(board, rules, words, through):
    best = {}
    for step in search(board, wb.grid.rules_and_words(rules, words)):
        if step.outcome in ("word", "repeat") and set(through) <= set(step.path):
            best[step.letters] = max(best.get(step.letters, 0), rules.score(board, step.path, step.letters))
    return best


@settings(max_examples=80)
@given(st.integers(0, 10**6), st.sampled_from(["touching", "sides", "any"]), st.integers(1, 3))
def test_each_word_gets_its_best_path_through_the_tiles(seed, moves, count):
    chance, rules = random.Random(seed), replace(wb.Rules.load("ruzzle"), moves=moves)
    board = Board([chance.choices(["A", "A", "A", "B", "B", "AB", "A/B"], k=3) for _ in range(2)])
    for cell in board.cells:
        board = board.with_bonus(cell, chance.choice(["", "", "dl", "tl", "dw"]))
    board = board.with_values({cell: chance.randint(1, 4) for cell in chance.sample(board.cells, 2)})
    words = ["".join(chance.choices("AAB", k=chance.randint(2, 5))) for _ in range(10)]
    through = chance.sample(board.cells, count)
    plays = wb.solve(board, words, rules=rules, through=through)
    assert {play.word: play.score for play in plays} == best_scores_through(board, rules, words, through)
    for word, score, path, *_ in plays:
        assert set(through) <= set(path) and word in board.spellings(path)
        assert score == rules.score(board, path, word)


def test_a_word_can_use_whichever_of_equal_tiles_was_chosen():
    plays = wb.solve("bee xxe", ["be", "bee", "ex"], rules="letterpress", through="C2 C1")
    assert plays.words == ("BEE",) and set(plays[0].route.split()) == {"A1", "C1", "C2"}


def test_the_limit_comes_after_the_choice():
    assert wb.wordhunt.solve("rate xxds", ["rates", "tax"], through=[(1, 0)], limit=1).words == ("TAX",)


@pytest.mark.parametrize(
    ("through", "message"),
    [("B2", "B2 is a hole"), ("C1", "off the board"), ("cat", "not a cell"), (3, "cells")],
)
def test_a_cell_with_no_tile_is_refused(through, message):
    with pytest.raises(wb.InputError, match=message):
        wb.solve("ca t.", through=through)


@pytest.mark.parametrize("command", [["solve"], ["wordhunt", "solve"], ["spellcast", "solve"]])
def test_commands_take_the_tiles(cli, tmp_path, command):
    (words := tmp_path / "words.txt").write_text("rates\ntax\nrat\n")
    listed = cli(*command, "rate xxds", "--words", words, "--through", "b2", "--through", "C1", "--json").json
    assert [(play["word"], play["path"]) for play in listed["plays"]] == [("TAX", [[0, 2], [0, 1], [1, 1]])]
