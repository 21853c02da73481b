import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.antonemo.oracle import play_to_win
from workbench import InputError
from workbench.antonemo import AntonymList, Game, Puzzle, decode, generate
from workbench.antonemo.sharing import message


def test_a_code_carries_the_puzzle_and_the_result_and_finds_its_list():
    game = play_to_win(Game(generate(1, "small", hard=True)).hint("words"))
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


@pytest.mark.parametrize(
    ("code", "name", "letters", "hard"),
    [
        ("UNPOPULAR-0040C6M3S8010Z", "everyday", "DEN", False),
        ("PART-040G8BHK3R0747", "small", "EKS", True),
        ("AWFUL-0CC5A3CNJ005QQ", "medium", "CEGINOST", False),
        ("NOBODY-0804GD919805CP", "large", "FIT", True),
        ("THOUGHT-06209PPGMG06RM", "synonyms", "ABEMRS", False),
    ],
)
def test_a_released_code_finds_its_list_with_none_named(code, name, letters, hard):
    """This fails if a shipped list's pairs change, which would strand its users' codes and saved games."""
    puzzle = decode(code).puzzle
    assert (puzzle.antonyms.name, puzzle.letters, puzzle.hard, puzzle.code) == (name, letters, hard, code)


def test_a_released_code_opens_on_a_list_whose_accented_words_were_then_left_out(load):
    code, antonyms = "BATH-009060F1QG00Z7", load("cold,hot\ncafé,bar\ncloth,bare\nnaïve,wise\n")
    puzzle = decode(code, antonyms).puzzle
    assert (puzzle.code, "cafe" in puzzle.antonyms, "cafe" in antonyms) == (code, False, True)
