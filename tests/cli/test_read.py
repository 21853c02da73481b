import pytest
from PIL import Image

from tests.vision import grids
from tests.vision.pictures import HUNT, drawn, screen
from workbench import sample_picture, wordhunt


@pytest.fixture
def blank(tmp_path):
    Image.new("RGB", (300, 300)).save(tmp_path / "blank.png")
    return tmp_path / "blank.png"


def test_json_has_each_game_with_its_marks(cli):
    outcome = cli("read", sample_picture("wordhunt"), sample_picture("spellcast"), "--json")
    hunt, cast = outcome.json
    assert (outcome.code, hunt["game"], hunt["unsure"]) == (0, "wordhunt", [])
    assert hunt["rows"] == ["WORA", "GDEN", "AMTS", "PILE"]
    assert (cast["dl"], cast["tl"], cast["x2"], cast["frozen"]) == ([[1, 3]], [], [[3, 2]], [])
    assert len(cast["gems"]) == 10


def test_people_get_the_letters_and_cell_names(cli):
    shown = cli("read", sample_picture("spellcast")).out
    assert "M  O  V  E  T" in shown
    assert "DL: D2" in shown


def test_a_picture_with_no_board_exits_1_after_the_whole_list(cli, blank):
    outcome = cli("read", blank, sample_picture(), "--json")
    assert (outcome.code, [found["game"] for found in outcome.json]) == (1, [None, "wordhunt"])
    assert "blank.png" in outcome.err


def test_a_missing_picture_or_a_broken_model_exits_2(cli, blank):
    assert cli("read", blank.with_name("absent.png")).code == 2
    outcome = cli("read", sample_picture(), "--model", blank)
    assert (outcome.code, "not a tile reader" in outcome.err) == (2, True)


@pytest.mark.slow
def test_another_games_grid_has_its_tiles_bonuses_values_and_rules(cli, tmp_path):
    tiles, path = [[*"GRA", "QU"], [*"EYNK"], [*"BDOF"], [*"HMUS"]], tmp_path / "game.png"
    look = grids.Look((20, 60, 140), (245, 240, 225), pitch=(110, 110), values=1)
    grids.grid(tiles, look, {(1, 2): ("tw", "TW")}).save(path)
    (found,) = cli("read", path, "--json").json
    assert (found["game"], found["tiles"], found["rows"][0]) == ("grid", tiles, "GRAQ")
    assert (found["tw"], found["dl"], found["rules"], found["rules_are_guessed"]) == (
        [[1, 2]],
        [],
        "ruzzle",
        False,
    )
    assert (found["values"][0], found["likely_rules"], found["language"]) == ([3, 1, 1, 12], ["ruzzle"], None)

    solved = cli("wordhunt", "solve", path)
    assert (solved.code, "GREY" in solved.out, "Word Hunt's points" in solved.err) == (0, True, True)
    refused = cli("spellcast", "solve", path)
    assert (refused.code, "Use: workbench solve" in refused.err) == (1, True)


def test_a_second_board_is_told_of(cli, tmp_path):
    other = wordhunt.Board.parse("QUIZ JACK VEXY BFHL")
    screen((1300, 700), (drawn(HUNT, 120), (20, 20)), (drawn(other), (700, 20))).save(tmp_path / "two.png")
    assert f'--grid "{other}"' in cli("wordhunt", "solve", tmp_path / "two.png").err


@pytest.mark.slow
def test_the_results_screen_is_read_by_its_own_command_and_named_by_the_others(cli, tmp_path):
    grids.results_screen(("POINTS", "IOTA"), ("WOW",)).save(path := tmp_path / "end.png")
    found = cli("wordhunt", "results", path, "--json").json
    assert (found["words"], found["score"], found["rival_words"]) == (["POINTS", "IOTA"], 12_400, ["WOW"])
    assert "3,800 points, 12 words" in cli("wordhunt", "results", path).out
    refused = cli("wordhunt", "solve", path)
    assert (refused.code, "results screen" in refused.err) == (1, True)
