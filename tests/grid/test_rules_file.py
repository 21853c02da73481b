"""Rules files: what they may hold, where they are looked for, and what a mistake is told."""

import pytest

import workbench as wb
from workbench import InputError
from workbench.core.storage import bundled
from workbench.grid import Rules, deal, rules_names, solve

POINTS = "points = { 3 = 1 }\n"
VALUES = "values = { ABCDEFGHIJKLM = 1, NOPQRSTUVWXYZ = 2 }\n"


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_text(text, encoding)
        return tmp_path / "mine.toml"

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_copy_of_a_preset_plays_as_the_preset_does(written, encoding):
    file = written(bundled("data", "rules", "ruzzle.toml").read_text(), encoding)
    board = deal(file, seed=1)
    assert board == deal("ruzzle", seed=1)
    assert solve(board, rules=str(file)) == solve(board, rules="ruzzle")


def test_a_file_in_the_user_s_folder_has_a_name_and_is_read_afresh(home):
    (home / "rules").mkdir()
    for points in (7, 8):
        (home / "rules" / "Our Game.toml").write_text(f"points = {{ 3 = {points} }}")
        assert solve("ca ts", ["cat"], rules="our game").total == points
    assert rules_names()[-1] == "ourgame"
    assert Rules.load(Rules.load("ourgame").source) == Rules.load("ourgame")


def test_rules_can_have_a_language_and_dice_with_long_sides(written):
    file = written(f'{POINTS}language = "es"\nshapes = ["2x2"]\ndice = ["n", "í", "ñ", "o Ó", ]\n')
    assert "NIÑO" in solve(deal(file), rules=file)
    assert deal(written(f'{POINTS}shapes = "1x2"\ndice = ["Ch Ch"]')).tiles == (("CH", "CH"),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "neither `points` nor `values`"),
        ("points = {3: 1}", "not TOML.*line 1"),
        (POINTS + "shortist = 3", "`shortist`. Is it `shortest`"),
        (POINTS + 'shortest = "three"', "`shortest`.*whole number from 1 to 256, not 'three'"),
        (POINTS + 'title = " "', "`title`.*text"),
        (POINTS + "shapes = []", "`shapes`.*needs a shape"),
        (POINTS + "odds = { A = 1, B = -1 }", "`odds`.*it has B = -1"),
        (POINTS + "odds = { A = 1, a = 2 }", "`odds`.*twice"),
        (POINTS + 'language = "ru"\nqu = true', "`qu`.*Russian"),
        (POINTS + "shortest = 0", "`shortest`"),
        (POINTS + "seconds = nan", "`seconds`"),
        (POINTS + 'qu = "yes"', "`qu`"),
        ("points = [1, 2]", "`points`.*table"),
        ("points = { 3 = 1.5 }", "`points`.*whole"),
        ("points = { 3 = -1 }", "`points`"),
        ('points = { "8+" = 11 }', "`points`.*length"),
        ("[points]\n3 = 1\nshortest = 3", "`points`.*above"),
        ("values = { ABC = 1 }", "`values`.*no value for D"),
        (VALUES.replace("XYZ", "XYZA"), "`values`.*A has two"),
        (VALUES + "multipliers = { 5 = 1.333 }", "`multipliers`"),
        (VALUES + "bonuses = { ql = 1 }", "`bonuses`"),
        (POINTS + "bonuses = { dw = 1 }", "`bonuses` but no `values`"),
        (POINTS + 'shapes = ["4 by 4"]', "`shapes`"),
        (POINTS + 'shapes = ["20x20"]', "`shapes`.*large"),
        (POINTS + 'dice = ["AB1"]', "`dice`"),
        (POINTS + 'dice = ["AÑO"]', "`dice`.*`language`"),
        (POINTS + 'dice = ["AB"]\nodds = { A = 1 }', "`dice` and `odds`"),
        (POINTS + "odds = { A = 0 }", "`odds`"),
        (POINTS + 'language = "klingon"', "`language`"),
        (POINTS + 'game = "chess"', "`game`"),
        (POINTS + 'game = "spellcast"', "`game`.*wordhunt, grid"),
    ],
)
def test_a_mistake_is_refused_by_its_file_and_key(written, text, cause):
    with pytest.raises(InputError, match=f"mine.toml.*{cause}"):
        Rules.load(written(text))


@pytest.mark.parametrize(("name", "cause"), [("bogle", "boggle"), ("absent.toml", "absent.toml"), (3, "3")])
def test_unknown_rules_are_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        Rules.load(name)


def test_no_break_spaces_from_a_web_page_are_spaces_and_a_title_is_kept(written):
    rules = Rules.load(written(f'{POINTS}title = "Game № 2"'.replace(" ", "\xa0")))
    assert (rules.points, rules.title) == ({3: 1}, "Game № 2")


def test_numbers_may_have_quotes_or_a_point_and_names_any_case(written):
    text = f'{VALUES}shortest = "4"\npoints = {{ 5 = 2.0 }}\nbonuses = {{ DL = 1 }}\ngame = "Word Hunt"'
    rules = Rules.load(written(text))
    assert (
        repr((rules.shortest, rules.points, rules.bonuses, rules.game))
        == "(4, {5: 2}, {'dl': 1}, 'wordhunt')"
    )


def test_a_language_s_file_is_found_beside_the_rules_and_word_hunt_s_shapes_by_name(written, tmp_path):
    (tmp_path / "ab.toml").write_text('alphabet = "AB"')
    rules = Rules.load(written(f'{POINTS}language = "ab.toml"\nshapes = ["Donut"]'))
    assert (rules.language.alphabet, rules.shapes) == (
        "AB",
        {"donut": Rules.load("wordhunt").shapes["donut"]},
    )


def test_qu_has_the_value_of_one_tile(written):
    rules = Rules.load(written('values = { ABCDEFGHIJKLMNOPRSTUVWXY = 1, QuZ = 10, "(TH)" = 5 }'))
    assert [rules.value(tile) for tile in ("QU", "Q", "U", "TH", "ER")] == [10, 10, 1, 5, 2]
    with pytest.raises(InputError, match=r'no value for U.*"Q U"'):
        Rules.load(written("values = { ABCDEFGHIJKLMNOPRSTVWXYZ = 1, QU = 10 }"))


@pytest.mark.parametrize("boards", [1, 20_000])
def test_a_score_is_exact_or_refused_and_never_overflows(written, boards):
    rules = written("values = { ABCDEFGHIJKLMNOPQRSTUVWXYZ = 1000000 }\nbonuses = { tw = 0 }")
    board = wb.Board.parse("abcdef lkjihg mnopqr xwvuts", tw=[divmod(cell, 6) for cell in range(24)])
    assert wb.total_scores([board] * boards, ["abcdefgh"], rules=rules)[0] == 8 * 10**6 * 3**8
    with pytest.raises(InputError, match="too large"):
        wb.total_scores([board] * boards, ["abcdefghijklmnopqrstuvwx"], rules=rules)
