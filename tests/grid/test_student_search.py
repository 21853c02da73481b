import re

import pytest

import workbench as wb
from tests.page import captions_of, shown_at
from workbench.grid import rules_and_words
from workbench.grid.path_counts import count_paths
from workbench.grid.search import search

WORDS = ["at", "act", "cat", "cats", "cast", "tact", "scat", "dog"]


def searcher(onward=None, keep=lambda path: True, paths=False):
    """A sound search, but for what is put in its place."""

    def my_search(board, words, show):
        found = {}

        def extend(path):
            show(path)
            spellings = board.spellings(path)
            found.update((word, path) for word in spellings if word in words and keep(path))
            if any(map(words.has_prefix, spellings)):
                for cell in (onward or free_neighbours)(board, path):
                    extend([*path, cell])

        for cell in board.cells:
            extend([cell])
        return found if paths else {word.lower() for word in found}

    return my_search


def free_neighbours(board, path):
    return [cell for cell in board.neighbours[path[-1]] if cell not in path]


def report(function, board="cat xxs", **options):
    return wb.SearchStepper(board, WORDS, search=function, **options).report


@pytest.mark.parametrize("rules", ["wordhunt", "bigboggle", "ruzzle", "wordament"])
def test_one_sound_search_is_right_under_any_rules_and_language(rules):
    board = wb.Board.parse("(re-)añ (m/t)o(-s)", dw="B2")
    words = ["año", "años", "tao", "mao", "reto", "remo", "remos", "os", "ore", "soa"]
    stepper = wb.SearchStepper(board, words, rules=rules, language="es", search=searcher(paths=True))
    plays = wb.solve(board, words, rules=rules, language="es")
    assert stepper.report
    assert stepper.report.yours[:2] == stepper.report.reference[:2] == (len(plays), plays.total)
    assert stepper.steps[-1].total == plays.total
    assert len(captions_of(stepper)) == stepper.report.yours.steps


def test_a_tile_used_twice_is_named_in_the_report_and_at_its_step():
    stepper = wb.SearchStepper(
        "ca ts", WORDS, search=searcher(lambda board, path: board.neighbours[path[-1]])
    )
    assert stepper.report.wrong == {"TACT": "its path uses the tile A2 twice"}
    assert shown_at(stepper, stepper.find("tact"))["caption"].endswith("A2 twice. So TACT is wrongly found.")


def test_a_search_gets_whole_tiles_from_any_kind_of_board():
    def joins(board, words):
        return ["".join(board[cell] for cell in board.cells)]

    joined = wb.SearchStepper(wb.wordhunt.Board.parse("qi t.", qu=True), ["quit"], search=joins).report
    assert (joined.yours.words, joined.wrong, joined.missed) == (1, {}, {})


@pytest.mark.parametrize("qu", [False, True])
@pytest.mark.parametrize("board", ["qi tx", "ca ts"])
def test_the_steppers_board_says_whether_q_is_qu(board, qu):
    stepper = wb.SearchStepper(board, ["quit", "cat"], qu=qu)
    assert stepper.board.qu is qu
    assert stepper.steps[-1].total == wb.wordhunt.solve(stepper.board, ["quit", "cat"]).total


def test_a_jump_is_named():
    anywhere = searcher(lambda board, path: [cell for cell in board.cells if cell not in path])
    assert report(anywhere).wrong["ACT"] == "its path jumps from A1 to C1, which don't touch"


def test_a_negative_index_that_wraps_round_is_named():
    def wraps(board, words, show):
        show([(0, 1), (0, 0), (0, -1)])
        return ["ACT", "CAT", "CATS", "CAST"]

    stepper = wb.SearchStepper("cat xxs", WORDS, search=wraps)
    assert stepper.report.wrong == {"ACT": "its path steps off the board to (0, -1)"}
    assert "off the board" in shown_at(stepper, 0)["caption"]


def test_missed_words_say_how_near_the_search_came():
    straight = searcher(
        lambda board, path: [c for c in free_neighbours(board, path) if c.row == path[-1].row]
    )
    assert report(straight).missed == {
        "CAST": "the path A1 B1 never went on to C2",
        "CATS": "the path A1 B1 C1 never went on to C2",
    }
    forgetful = report(searcher(keep=lambda path: len(path) > 3))
    assert forgetful.missed == {"CAT": "its path A1 B1 C1 was shown, but the word was not returned"}
    assert (forgetful.yours.words, forgetful.reference.words) == (2, 3)


def test_words_with_no_steps_are_still_explained():
    found = report(
        lambda board, words: {"AT": 1, "TAC": 1, "TACT": 1, "DOG": 1, "CAT": [], "<b>xx": 1}, "ca ts"
    )
    assert found.wrong == {
        "<B>XX": "it is not in the lexicon",
        "AT": "a word needs 3 letters or more",
        "CAT": "the path given for it, [], doesn't spell it",
        "DOG": "the board has no D",
        "TAC": "it is not in the lexicon",
        "TACT": "it needs a tile twice",
    }
    assert "<B>" not in found._repr_html_()
    assert "jump" in report(lambda board, words: ["ACT"]).wrong["ACT"]
    assert found.to_pandas().mistake.value_counts().to_dict() == {"wrong": 6, "missed": 4}


def spins(board, words, show):
    while True:
        pass


def shows_for_ever(board, words, show):
    while True:
        show([(0, 0)])


@pytest.mark.parametrize(
    ("function", "fault", "seconds"),
    [
        (searcher(lambda board, path: [path[5]]), "IndexError", 10),
        (lambda board, words, show: None, "It returned None", 10),
        (lambda board, words, show: show("CAT"), "'CAT' is no path", 10),
        (lambda board, words, show: show([(0, 0)] * 300), "may never end", 10),
        (spins, "did not return within 0.1 s", 0.1),
        pytest.param(shows_for_ever, "stopped after 50,000 steps", 60, marks=pytest.mark.slow),
    ],
)
def test_a_crash_or_an_endless_search_is_shown_at_its_last_step(function, fault, seconds):
    stepper = wb.SearchStepper("ca ts", WORDS, search=function, seconds=seconds)
    assert not stepper.report
    assert fault in stepper.report.fault
    assert fault in shown_at(stepper, len(stepper.steps) - 1)["caption"]


@pytest.mark.parametrize("board", ["a", "ca ts", "ab. c.d", "(re-)a(m/t) o(-s)x"])
def test_paths_are_counted_as_a_search_with_no_pruning_takes_them(board):
    board = wb.Board.parse(board)
    lengths = [len(step.path) for step in search(board, rules_and_words(lexicon=WORDS), prune=False)]
    assert count_paths(board) == ([lengths.count(n + 1) for n in range(max(lengths))], True)


@pytest.mark.slow
def test_a_large_boards_paths_are_estimated():
    """The exact count on 5x5 is known."""
    counts = count_paths(wb.Board.parse("a" * 25))
    assert (sum(counts.by_length), counts.exact) == (pytest.approx(115_066_382_913, rel=0.3), False)


def any_neighbour(board, path):
    return board.neighbours[path[-1]]


def showing_only_prefixes(search):
    return lambda board, words, show: search(
        board, words, lambda p: words.has_prefix(board.spell(p)) and show(p)
    )


@pytest.mark.parametrize(
    ("search", "flaw"),
    [
        (searcher(any_neighbour), "At step 3 it takes the path A1 B1 A1, which uses the tile A1 twice"),
        (searcher(lambda board, path: set(any_neighbour(board, path)) - {*path[-2:]}), "twice"),
        (searcher(lambda board, path: [cell for cell in board.cells if cell not in path]), "don't touch"),
        (showing_only_prefixes(searcher(any_neighbour)), "Were CAC a word.*a tile twice"),
        (lambda board, words, show: wb.solve(board, words).words, "returns CAT, but shows no steps"),
        (lambda board, words: wb.solve(board, words).words, "shows no steps"),
        (lambda board, words, show: [show(p.path) or p.word for p in wb.solve(board, words)], "no steps"),
    ],
)
def test_a_wrong_search_is_not_passed_for_finding_the_right_words(search, flaw):
    found = wb.SearchStepper("cat xsy", ["cat", "cats"], search=search).report
    assert not (found or found.wrong or found.missed) and re.search(flaw, found.remark)


def test_a_search_may_show_a_path_that_it_then_turns_down_or_hide_its_dead_ends():
    assert report(searcher(any_neighbour, keep=lambda path: len(set(path)) == len(path)))
    assert report(showing_only_prefixes(searcher()))
