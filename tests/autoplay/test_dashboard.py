import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.display import until
from tests.page import act, is_blank, pixels, state, still, wait
from workbench.ui.svg import Svg
from workbench.vision import Profile
from workbench.wordhunt import Board

BOARD = Board.parse("pers latg sine ters")
RULES = "points = { 3 = 7 }"


def run(dashboard):
    act(dashboard, "start")
    wait(dashboard)


def stop(dashboard):
    act(dashboard, "stop")
    wait(dashboard)


def words(dashboard):
    return {each["word"]: each["score"] for each in state(dashboard, "_words")}


def controls(dashboard, row):
    return {control["name"]: control for control in state(dashboard, "_form")[row]}


@pytest.fixture
def dashboard(desk):
    desk.show(BOARD)
    desk.light_swipes()
    widget = wb.Dashboard(lexicon=["pea", "line"], seconds=600)
    yield widget
    stop(widget)


def test_only_start_moves_the_mouse(desk, dashboard):
    assert not is_blank(still(dashboard))
    assert not state(dashboard, "_work") and not desk.swipes
    run(dashboard)
    assert desk.words == [play.word for play in dashboard.played] == ["LINE", "PEA"]
    assert (state(dashboard, "_figures")["points"], dashboard.message) == (500, {})


@pytest.mark.slow
def test_its_preview_is_not_taken_for_the_game(desk, dashboard):
    act(dashboard, "set", name="dry_run", value=True)
    run(dashboard)
    preview = state(dashboard, "_preview")
    drawn = pixels(Svg(preview).to_png())
    assert "<image" in preview and not is_blank(drawn)
    with pytest.raises(wb.NoBoardError):
        wb.read_board(drawn)
    assert state(dashboard, "_figures")["word"] == "LINE" and not desk.swipes


@pytest.mark.slow
def test_a_watch_lists_its_board_anew_when_a_setting_changes(desk):
    desk.show(BOARD)
    dashboard = wb.Dashboard(lexicon=["rat", "rates", "plate", "pea"], mode="watch")
    act(dashboard, "start")
    try:
        assert list(until(lambda: words(dashboard)).items())[:2] == [("RATES", 800), ("PLATE", 800)]
        act(dashboard, "set", name="rules", value="boggle")
        act(dashboard, "set", name="families", value=True)
        assert list(words(dashboard).items())[:2] == [("RAT", 1), ("RATES", 2)]
        assert [each["startsFamily"] for each in state(dashboard, "_words")[:2]] == [True, False]
    finally:
        stop(dashboard)


def test_a_rules_file_joins_the_menu_and_scores_a_pasted_picture(tmp_path):
    (tmp_path / "ours.toml").write_text(RULES)
    dashboard = wb.Dashboard(mode="watch", rules=tmp_path / "ours.toml")
    menu = controls(dashboard, "watching")["rules"]
    assert menu["choices"][-1] == {"value": menu["value"], "text": "your own", "disabled": False}
    picture = wb.sample_picture().read_bytes()
    for offset, piece in ((0, picture[:999]), (999, picture[999:])):
        act(dashboard, "upload", [piece], name="game.png", offset=offset, size=len(picture))
    wait(dashboard)
    assert set(words(dashboard).values()) == {7}


def test_shipped_rules_and_languages_show_by_their_names_however_they_are_given():
    shown = controls(wb.Dashboard(mode="watch", rules="Big Boggle", language="Spanish"), "watching")
    assert (shown["rules"]["value"], shown["language"]["value"]) == ("bigboggle", "es")


def test_the_settings_follow_the_game_and_the_mode():
    dashboard = wb.Dashboard("spellcast", mode="choose")
    assert list(controls(dashboard, "playing")) == ["language", "round", "gems"]
    act(dashboard, "set", name="game", value="grid")
    main = controls(dashboard, "main")
    assert main["mode"]["value"] == "watch" and "dry_run" not in main and not controls(dashboard, "playing")
    assert [each["value"] for each in main["mode"]["choices"] if each["disabled"]] == ["play", "choose"]


def test_a_game_of_the_users_is_offered_by_its_own_name_to_watch_but_not_to_play():
    Profile.of(wb.read_board(wb.sample_picture()), "Letter Safari!").save()
    main = controls(wb.Dashboard("letter safari"), "main")
    assert {"value": "lettersafari", "text": "Letter Safari!", "disabled": False} in main["game"]["choices"]
    assert (main["game"]["value"], main["mode"]["value"]) == ("lettersafari", "watch")
    with pytest.raises(wb.InputError, match="no mode 'play'"):
        wb.Dashboard("Letter Safari!", mode="play")


@pytest.mark.slow
def test_spellcast_is_played_in_the_language_that_is_set(desk):
    desk.show(wb.spellcast.Board.parse("nnlro atfoo uidsj arraw teony"))
    dashboard = wb.Dashboard("spellcast", dry_run=True, language="fr")
    run(dashboard)
    french = wb.Lexicon.default("spellcast", "fr")
    assert words(dashboard) and all(word in french for word in words(dashboard))


def test_the_demos_start_begins_its_game_afresh(desk):
    demo = wb.Dashboard.demo("SpellCast", seed=2)
    act(demo.practice, "skip")
    assert demo.practice.game.turns
    act(demo.dashboard, "start")
    try:
        until(lambda: not demo.practice.game.turns)
    finally:
        stop(demo.dashboard)
    with pytest.raises(wb.InputError, match="no demo"):
        wb.Dashboard.demo("grid")


def test_stop_ends_a_wait(desk, dashboard):
    desk.clear()
    act(dashboard, "start")
    until(lambda: "Looking" in state(dashboard, "_figures")["doing"])
    act(dashboard, "start")
    assert "Still running" in dashboard.message["text"]
    stop(dashboard)
    assert dashboard.log[-1] == "Stopped. Stop was pressed."


def test_a_bad_setting_is_refused_in_the_widget(dashboard):
    act(dashboard, "set", name="gap", value=0)
    assert "from 1 to 2000" in dashboard.message["text"]
    assert controls(dashboard, "playing")["gap"]["value"] == 75


def test_two_clicks_on_a_capture_calibrate(desk, dashboard):
    act(dashboard, "capture", target="board")
    points = desk.point((0, 0)), desk.point((3, 3))
    act(
        dashboard, "calibrate", clicks=[[1, (point.x + 700) / 700, (point.y + 120) / 640] for point in points]
    )
    wait(dashboard)
    assert dashboard.log == (f"Saved. The board there reads {BOARD}.",)
    assert not state(dashboard, "_calibrating")["pictures"]


@pytest.mark.parametrize("options", [{"game": "go"}, {"mode": "choose"}, {"seconds": 0}, {"timing": 30}])
def test_bad_options_are_refused(options):
    with pytest.raises(wb.InputError):
        wb.Dashboard(**options)


def test_with_no_screen_it_says_why_and_takes_a_picture_instead(lab):
    widget = lab.run("os.environ.pop('DISPLAY', None); os.environ['SSH_CONNECTION'] = 'far'; wb.Dashboard()")
    expect(widget).to_contain_text("another computer")
    expect(widget.get_by_role("button", name="Start")).to_be_disabled()
    widget.locator("input[type=file]").set_input_files(wb.sample_picture())
    best, second = wb.wordhunt.solve(wb.read_board(wb.sample_picture())).words[:2]
    expect(widget.locator(".wb-live-word-now")).to_have_text(best)
    widget.locator(".wb-live-word").first.press("ArrowDown")
    expect(widget.locator(".wb-live-word-now")).to_have_text(second)
