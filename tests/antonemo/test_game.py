import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError
from workbench.antonemo import AntonymList, Game, Puzzle, decode, generate, saved
from workbench.antonemo.sharing import message


def won(game):
    for word in [*(step.word for step in game.solution), game.puzzle.target]:
        game = game.play(word)
    return game


def test_a_step_brings_the_antonyms_letters_and_the_target_is_no_step(puzzle):
    start = Game(puzzle)
    game = start.play("cold")
    assert (start.active, game.active, game.needed) == ("CDLO", "CDHLOT", "AB")
    assert game.undo() == start
    end = game.play("cloth").play(" Bath ")
    assert (end.won, end.over, end.score) == (True, True, 2)


def test_a_word_with_no_antonym_costs_a_step(puzzle):
    game = Game(puzzle).play("cold").play("dot")
    assert (game.play("idle").active, game.play("idle").score) == (game.active, 3)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("bath", "needs A, B"),
        ("doll", "not in.*It is a word"),
        ("dlol", "list. Try"),
        ("cold", "already"),
        ("<b>", "not a word"),
    ],
)
def test_a_refused_word_says_why(puzzle, word, cause):
    with pytest.raises(InputError, match=cause):
        Game(puzzle).play("cold").play(word)


def test_hints_show_what_was_paid_for_and_stay_paid(puzzle):
    game = Game(puzzle).play("cold")
    assert game.hints == {}
    assert game.hint("words").hints == {"DOT": None, "CLOTH": None}
    assert game.hint("antonyms").hints == {"DOT": "LINE", "CLOTH": "BARE"}
    assert won(game.hint("words").undo()).score == 2.5
    assert won(game.hint("antonyms").hint("words")).score == 3


def test_giving_up_loses_and_ends_the_game(puzzle):
    game = Game(puzzle).end()
    assert (game.over, game.won, game.score) == (True, False, None)
    with pytest.raises(InputError, match="over"):
        game.play("cold")


def test_a_code_carries_the_puzzle_and_the_result_and_finds_its_list():
    game = won(Game(generate(1, "small", hard=True)).hint("words"))
    shared = decode(f"Beat this! {message(game).lower()}")
    assert (shared.puzzle, shared.result) == (game.puzzle, game.result)
    assert decode(game.puzzle.code).result is None


def test_a_code_notices_a_different_list(puzzle, load):
    with pytest.raises(InputError, match=r"different list.*sender"):
        decode(puzzle.code)
    assert decode(generate(1, "small").code, "everyday").puzzle == generate(1, "small")
    assert decode(puzzle.code, puzzle.antonyms).puzzle == puzzle


def test_a_code_made_on_a_built_list_opens_with_its_pairs_and_the_other_way_round(tmp_path):
    (path := tmp_path / "pairs.csv").write_text("cold,hot\nup,down\nyes,no\n")
    for made, named in ((AntonymList.build(path), path), (path, AntonymList.build(path))):
        puzzle = Puzzle.custom("cold", "hot", made)
        assert decode(puzzle.code, named).puzzle.antonyms.words == puzzle.antonyms.words


def test_an_alphabet_of_32_letters_is_played_shared_saved_and_drawn():
    pairs = [("моя", "чужая"), ("чужая", "своя"), ("своя", "общая")]
    puzzle = Puzzle.custom("Моя", "сова", pairs, language="ru")
    game = Game(puzzle).play("моя").play("чужая").play("Сова")
    assert (game.won, game.score, puzzle.par) == (True, 2, 2)
    assert decode(message(game).lower(), pairs, language="ru").result == game.result
    assert "Щ" in game._repr_svg_()
    assert puzzle.graph().expand("моя").steps_left("моя") == 2
    assert generate(1, puzzle.antonyms).solution


def test_a_slip_in_any_character_of_a_code_is_noticed():
    code = generate(1, "small").code
    for place, character in enumerate(code):
        with pytest.raises(InputError):
            decode(code[:place] + ("B" if character == "A" else "A") + code[place + 1 :])


@given(st.text("aZ-0 é", max_size=30) | st.text("0123ABCXYZ", min_size=14, max_size=14).map("HOT-".__add__))
def test_any_other_text_is_refused_as_a_code(text):
    with pytest.raises(InputError):
        decode(text)


def test_a_saved_game_resumes_and_its_first_result_stands(puzzle):
    game = Game(puzzle).play("cold").hint("words")
    saved.save(game)
    assert saved.resume(puzzle) == game
    other = Puzzle.custom("cold", "line", puzzle.antonyms)
    assert saved.resume(other) == Game(other)
    saved.save(game.end())
    saved.save(won(game))
    assert saved.resume(puzzle) == game.end()


@pytest.mark.parametrize("content", ["{", '{"version": 1, "games": {"A": {"words": 3}}}'])
def test_a_damaged_file_of_games_is_set_aside(puzzle, home, content):
    (home / "antonemo.json").write_text(content)
    assert saved.resume(puzzle) == Game(puzzle)
    assert (home / "antonemo.json.damaged-1").read_text() == content


def test_an_edited_game_goes_on_from_its_last_sound_step(puzzle, home):
    record = {"words": ["COLD", "ZEBRA"], "hinted": None, "won": False, "lost": False}
    (home / "antonemo.json").write_text(json.dumps({"version": 1, "games": {puzzle.code: record}}))
    assert saved.resume(puzzle) == Game(puzzle).play("cold")
