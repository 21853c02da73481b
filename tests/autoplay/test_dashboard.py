import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.display import until
from workbench.ui.svg import Svg
from workbench.vision import Profile
from workbench.wordhunt import Board

BOARD = Board.parse("pers latg sine ters")


@pytest.fixture
def dashboard(desk):
    desk.show(BOARD)
    desk.light_swipes()
    widget = wb.Dashboard(lexicon=["pea", "line"], seconds=600)
    yield widget
    widget.close()
    widget._wait()


def test_only_start_moves_the_mouse(desk, dashboard):
    assert "image/png" in dashboard._repr_mimebundle_()[0] and not dashboard._work and not desk.swipes
    dashboard._act("start")
    dashboard._wait()
    assert desk.words == [play.word for play in dashboard.played] == ["LINE", "PEA"]
    assert (dashboard._figures["points"], dashboard.message) == (500, {})


@pytest.mark.slow
def test_its_preview_is_not_taken_for_the_game(desk, dashboard):
    dashboard._act("set", name="dry_run", value=True)
    dashboard._act("start")
    dashboard._wait()
    with pytest.raises(wb.NoBoardError):
        wb.read_board(Svg(dashboard._preview).to_png())
    assert dashboard._figures["word"] == "LINE" and not desk.swipes


@pytest.mark.slow
def test_a_watch_lists_its_board_anew_when_a_setting_changes(desk):
    desk.show(BOARD)
    dashboard = wb.Dashboard(lexicon=["rat", "rates", "plate", "pea"], mode="watch")
    dashboard._act("start")
    try:
        assert [row[:2] for row in until(lambda: dashboard._plays)][:2] == [["PLATE", 800], ["RATES", 800]]
        dashboard._act("set", name="rules", value="boggle")
        dashboard._act("set", name="families", value=True)
        assert [(row[0], row[1], row[4]) for row in dashboard._plays][:2] == [
            ("RAT", 1, True),
            ("RATES", 2, False),
        ]
    finally:
        dashboard.close()
        dashboard._wait()


def test_a_game_of_the_users_is_offered_by_its_own_name_to_watch_but_not_to_play():
    Profile.of(wb.read_board(wb.sample_picture()), "Letter Safari!").save()
    dashboard = wb.Dashboard("letter safari")
    assert dashboard._facts["games"]["lettersafari"]["title"] == "Letter Safari!"
    assert dashboard._settings["mode"] == "watch"
    with pytest.raises(wb.InputError, match="no mode 'play'"):
        wb.Dashboard("Letter Safari!", mode="play")


@pytest.mark.slow
def test_spellcast_is_played_in_the_language_that_is_set(desk):
    desk.show(wb.spellcast.Board.parse("nnlro atfoo uidsj arraw teony"))
    dashboard = wb.Dashboard("spellcast", dry_run=True, language="fr")
    dashboard._act("start")
    dashboard._wait()
    french = wb.Lexicon.default("spellcast", "fr")
    assert dashboard._plays and all(word in french for word, *_ in dashboard._plays)


def test_stop_ends_a_wait(desk, dashboard):
    desk.clear()
    dashboard._act("start")
    until(lambda: "Looking" in dashboard._figures["doing"])
    dashboard._act("start")
    assert "Still running" in dashboard.message["text"]
    dashboard._act("stop")
    dashboard._wait()
    assert dashboard.log[-1] == "Stopped. Stop was pressed."


def test_a_bad_field_is_shown_in_the_widget(desk, dashboard):
    dashboard._act("set", name="gap", value=0)
    dashboard._act("start")
    dashboard._wait()
    assert "gap time" in dashboard.message["text"] and not desk.swipes


def test_two_clicks_on_a_capture_calibrate(desk, dashboard):
    dashboard._act("capture", target="board")
    points = desk.point((0, 0)), desk.point((3, 3))
    dashboard._act("mark", clicks=[[1, (point.x + 700) / 700, (point.y + 120) / 640] for point in points])
    dashboard._wait()
    assert dashboard.log == (f"Saved. The board there reads {BOARD}.",) and not dashboard._marking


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
