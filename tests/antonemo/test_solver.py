from itertools import pairwise
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.antonemo.oracle import fewest_steps, wins
from workbench import InputError, NoSolutionError
from workbench.antonemo import generate, solve
from workbench.antonemo.letters import parse_letters
from workbench.antonemo.lists import as_antonyms
from workbench.lexicon import as_language

words = st.text("ABCDEFGH", min_size=1, max_size=3)


@settings(max_examples=300)
@given(
    st.lists(st.lists(words, min_size=2, max_size=2, unique=True), min_size=6, max_size=30),
    words,
    st.text("ABCDEFGH", min_size=4),
    st.booleans(),
)
def test_it_agrees_with_a_plain_search(pairs, letters, target, hard):
    antonyms = as_antonyms(pairs)
    fewest = fewest_steps(antonyms.mode(hard), letters, target)
    if fewest is None:
        with pytest.raises(NoSolutionError):
            solve(letters, target, antonyms, hard=hard)
    else:
        steps = solve(letters, target, antonyms, hard=hard)
        assert len(steps) == fewest
        assert wins(antonyms.mode(hard), letters, target, steps)


@pytest.mark.parametrize("seed", range(5))
def test_hard_puzzles_have_no_shorter_solution(seed):
    puzzle = generate(seed, "small", hard=True)
    assert fewest_steps(puzzle.antonyms.mode(True), puzzle.letters, puzzle.target) == puzzle.par


def test_the_longest_possible_solution_is_found():
    assert len(solve("a", "z", list(pairwise(ascii_uppercase)))) == 25


def test_common_words_are_preferred_but_never_cost_a_step():
    pairs = [("aloe", "zip"), ("all", "zip"), ("ale", "quiz"), ("zip", "quit")]
    assert [step.word for step in solve("aloe", "pi", pairs)] == ["ALL"]
    assert [step.word for step in solve("aloe", "qi", pairs)] == ["ALE"]


def test_no_solution_names_the_letters_out_of_reach(puzzle):
    with pytest.raises(NoSolutionError, match="bring Q, U, Z"):
        solve("cold", "quiz", puzzle.antonyms)


def test_a_solution_is_a_table(puzzle):
    assert list(puzzle.solution.to_pandas().gained) == ["HT", "ABER"]
    assert repr(puzzle.solution) == "<2 steps: COLD → HOT, CLOTH → BARE>"


@given(st.text("abcXYZ", min_size=1), st.sampled_from(["", " ", ", ", "/", "\u00a0"]))
def test_letters_may_be_typed_in_any_case_order_and_spacing(letters, gap):
    assert parse_letters(gap.join(letters), as_language(None)) == "".join(sorted(set(letters.upper())))


def test_another_languages_letter_is_not_taken_for_an_english_one():
    with pytest.raises(InputError, match=r"'Ñ' is not a letter in English.*language="):
        solve("año", "no", "small")
    assert not solve("café", "face", "small")


@pytest.mark.parametrize(
    ("letters", "target"), [("", "hot"), ("c0ld", "hot"), ("cold", "h t"), (None, "hot")]
)
def test_bad_letters_and_targets_are_refused(letters, target):
    with pytest.raises(InputError):
        solve(letters, target, "small")
