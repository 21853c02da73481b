import pytest

from workbench.core.storage import user_folder
from workbench.grid import Board, Rules, presets, rules_names, solve
from workbench.lexicon import edits


def test_the_presets_ship_and_show_themselves():
    others = (
        "anagrams bigboggle boggle count friends letterpress ruzzle squaredle strands wordament wordblitz"
    )
    assert rules_names() == ["wordhunt", *others.split()]
    assert all(rules.title in rules._repr_html_() for rules in presets())
    assert Rules.load(" Big-Boggle") is Rules.load("bigboggle")


@pytest.mark.parametrize(
    ("name", "points"),
    [("boggle", [0, 1, 1, 2, 3, 5, 11, 11]), ("ruzzle", [0, 0, 0, 5, 10, 15, 20, 25]), ("count", [1] * 8)],
)
def test_an_entry_holds_until_the_next_length(name, points):
    assert [Rules.load(name).length_points(length) for length in range(2, 10)] == points


@pytest.mark.parametrize("board", ["qi te", Board.parse("qi te"), Rules.load("ruzzle").board("qi te")])
def test_a_path_s_q_counts_as_qu_on_a_board_as_in_text(board):
    assert Rules.load("boggle").score(board, ["A1", "B1", "A2", "B2"]) == 2


def test_a_letter_with_no_value_of_its_own_has_that_of_its_plain_form():
    assert [Rules.load("wordament").value(tile) for tile in ("Ñ", "Ç", "Ж")] == [2, 3, 1]


def test_the_users_file_comes_before_a_preset_of_its_name_but_not_before_word_hunt():
    (folder := user_folder() / "rules").mkdir(parents=True)
    for name in ("squaredle", "wordhunt"):
        (folder / f"{name}.toml").write_text("points = { 3 = 7 }")
    edits.remove("act", game="squaredle")
    assert [solve("ca ts", rules=name)["cat"].score for name in ("squaredle", "wordhunt")] == [7, 100]
    assert "act" not in solve("ca ts", rules="squaredle")
