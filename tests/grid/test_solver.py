"""The sweep and the kernel are held to the plain search, and that to scores worked out on paper."""

import os
import signal
import threading
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.display import until
from workbench import InputError, Lexicon
from workbench.grid import (
    BONUSES,
    Board,
    Setup,
    as_rules,
    deal,
    presets,
    rules_and_words,
    solve,
    total_scores,
)
from workbench.grid.fast import sweep
from workbench.grid.search import search

PRESETS = [rules.name for rules in presets() if rules.moves != "any"]
WORD_LISTS = st.lists(st.text("AQUZ", min_size=1, max_size=5), min_size=8, max_size=25)
ODD_TILES = [".", "QU", "AZ", "A/U", "A/AQ", "Z/Z", "ZA-", "A-", "-UZ", "-Q"]


@st.composite
def boards(draw, tiles, most_cells):
    height = draw(st.integers(1, 16))
    width = draw(st.integers(1, max(1, most_cells // height)))
    chance = np.random.default_rng(draw(st.integers(0, 2**32)))
    rows = chance.choice(tiles, (height, width))
    rows[0, 0] = tiles[0]
    marks = np.where(rows == ".", "", chance.choice([*BONUSES, *[""] * 8], rows.shape))
    board = Board(rows.tolist(), {bonus: np.argwhere(marks == bonus).tolist() for bonus in BONUSES})
    return (
        board.with_values(chance.choice([None, None, 0, 1, 7], rows.shape)) if draw(st.booleans()) else board
    )


def assert_as_plain_python(board, lexicon, rules, min_length=None):
    played, lexicon = rules_and_words(rules, lexicon, min_length=min_length)
    board, ways, steps = played.board(board), {}, list(search(board, Setup(played, lexicon)))
    for step in steps:
        if step.outcome in ("word", "repeat"):
            score = played.score(board, step.path, step.letters)
            ways.setdefault(step.letters, []).append((-score, len(step.path), step.path))
    plays = solve(board, lexicon, rules=played)
    assert {play.word: -play.score for play in plays} == {word: min(ways[word])[0] for word in ways}
    assert list(plays) == sorted(plays, key=lambda play: (play.risky, -play.score, -len(play.word)))
    if any("/" in tile for row in board.tiles for tile in row) or (played.moves == "any" and played.values):
        assert all((-play.score, len(play.path), play.path) in ways[play.word] for play in plays)
    else:
        assert all(play.path == min(ways[play.word])[2] for play in plays)
    assert total_scores([board, board], lexicon, rules=played).tolist() == [steps[-1].total] * 2


@pytest.mark.slow
@pytest.mark.parametrize("rules", PRESETS)
@settings(max_examples=25)
@given(
    boards([*"AQUZAQUZ", *ODD_TILES], 36) | boards([*"AQUZ.."], 100),
    WORD_LISTS,
    st.none() | st.integers(1, 4),
)
def test_the_fast_searches_agree_with_plain_python_on_any_board_and_list(rules, board, words, min_length):
    assert_as_plain_python(board, words, rules, min_length)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["wordhunt", "boggle", "ruzzle", "wordament"])
@pytest.mark.parametrize(("moves", "most_cells"), [("sides", 100), ("any", 12)])
@settings(max_examples=25)
@given(st.data(), WORD_LISTS, st.none() | st.integers(1, 4))
def test_they_agree_however_a_path_may_move(rules, moves, most_cells, data, words, min_length):
    board = data.draw(boards([*"AQUZAQUZ", *ODD_TILES], most_cells) | boards([*"AAQUZ."], most_cells))
    assert_as_plain_python(board, words, replace(as_rules(rules), moves=moves), min_length)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "shape", "language"),
    [
        *((name, None, None) for name in [*PRESETS, "anagrams"]),
        ("letterpress", "3x3", None),
        ("ruzzle", "13x10", None),
        ("boggle", "6x7", "es"),
    ],
)
def test_they_agree_on_dealt_boards_and_whole_lists(rules, shape, language):
    board = deal(rules, shape=shape, language=language, seed=1, richness=None if shape else (0.9, 1))
    assert_as_plain_python(board, None, board.rules)


@pytest.mark.parametrize("rules", ["boggle", "ruzzle"])
def test_the_last_of_32_letters_counts(rules):
    words = Lexicon(["яма", "мая", "маяк", "аяя"], language="ru")
    assert_as_plain_python(Board.parse("ям ак"), words, rules)
    assert set(solve("ям ак", words, rules=rules).words) == {"ЯМА", "МАЯ", "МАЯК"}


def test_a_word_can_wind_over_a_board_of_256_cells():
    rows = ["ABCDEFGHIJKLMNOP", "." * 15 + "Q", "FEDCBAZYXWVUTSR.", *["." * 16] * 13]
    word = "ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEF"
    assert (
        total_scores([rows], [word, word + "E"], rules="count")[0]
        == solve(rows, [word], rules="count").total
        == 1
    )


def test_a_board_with_too_many_paths_for_the_kernel_still_gets_its_total(monkeypatch):
    monkeypatch.setattr(sweep, "FINDS_KEPT", 10_000)
    board = Board.parse("a" * 25, tw="E5")
    assert total_scores(["ca ts", board], ["a" * 8, "cat"], rules="ruzzle").tolist() == [6, 8 * 3 + 20]


@pytest.mark.parametrize(
    ("rules", "board", "word", "score", "breakdown"),
    [
        ("boggle", "qi te", "quite", 2, "5 letters"),
        ("bigboggle", "ca ts", "cats", 1, "4 letters"),
        ("count", "ca ts", "cats", 1, "4 letters"),
        ("ruzzle", Board.parse("to ol", tl="A2", dw="B2"), "lot", 10, "(1 + 1×3 + 1) × 2"),
        ("ruzzle", Board.parse("(qu)i te", dw="A1", tw="B2"), "quite", 95, "(12 + 1 + 1 + 1) × 2 × 3 + 5"),
        ("wordament", "(th)e er", "there", 22, "(11 + 1 + 2 + 1) × 1.5"),
        ("wordament", "(c/b)a t.", "bat", 24, "20 + 2 + 2"),
        ("wordament", "(re-)a d(-ing)", "reading", 52, "(8 + 2 + 3 + 13) × 2"),
    ],
)
def test_scores_add_up_as_on_paper(rules, board, word, score, breakdown):
    plays = solve(board, [word], rules=rules)
    assert (plays[word].score, plays.breakdown(word)) == (score, breakdown)


@pytest.mark.parametrize(
    ("board", "found"),
    [("(in)t xx", ("TIN",)), ("c(over-) xt", ("OVERT",)), ("(-in)t kx", ("TIN",)), ("(i/n)t xx", ())],
)
def test_one_tile_is_no_word_and_odd_tiles_keep_their_places(board, found):
    assert solve(board, ["in", "tin", "ink", "over", "overt", "cover"], rules="ruzzle").words == found


@pytest.mark.parametrize(
    ("language", "board", "words", "found"),
    [
        ("es", "añ ox", ["año", "ano"], ("AÑO",)),
        ("es", "qú ex", ["qué"], ("QUE",)),
        ("fr", "cœ ru", ["cœur"], ("COEUR",)),
        ("de", "fu xß", ["Fuß"], ("FUSS",)),
    ],
)
def test_boards_fold_as_their_language_does_and_only_english_has_qu(language, board, words, found):
    plays = solve(board, words, rules="boggle", language=language)
    assert plays.words == found
    assert words[0] in plays and plays[words[0]] == plays[0]


def test_progress_may_be_true_as_in_the_other_calls():
    assert solve("ca ts", ["cat"], progress=True).total == 100


def test_a_letter_of_another_language_names_the_way_out():
    with pytest.raises(InputError, match=r"'Ñ'.*--language"):
        solve("añ ox")


def test_a_reading_or_a_dealt_board_brings_its_rules():
    reading = SimpleNamespace(board=Board.parse("ca ts"), rules="boggle")
    assert [solve(reading, ["cats"], rules=rules).total for rules in (None, "wordhunt")] == [1, 400]
    assert solve(deal("boggle", language="es", holding="niño", seed=1))["niño"].score == 1


def test_a_board_with_bonuses_and_no_rules_gets_rules_that_count_them(caplog):
    board = Board.parse("ca ts", dl="A1")
    assert solve(board, ["cat"]).total == total_scores([board], ["cat"])[0] == 4 * 2 + 1 + 1
    assert total_scores(["ca ts", board], ["cat"]).tolist() == [4 + 1 + 1, 4 * 2 + 1 + 1]
    assert solve(board, ["cat"], rules="wordhunt").total == 100
    assert not caplog.messages


def test_bonuses_that_a_boards_own_rules_ignore_get_a_note(caplog):
    solve(deal(seed=1).with_marks(dl="A1"), ["cat"])
    assert caplog.messages == ["Word Hunt doesn't count DL. These rules do: friends, ruzzle, wordblitz."]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows can't send itself Ctrl-C")
@pytest.mark.parametrize("endless", [solve, lambda board, words: total_scores([board] * 3, words)])
def test_ctrl_c_stops_a_search_that_would_never_end(endless):
    total_scores(["a" * 64], ["b"])
    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        endless("a" * 64, ["a" * 12 + "b"])
    until(lambda: threading.active_count() <= threads, 30)
