import pytest
from playwright.sync_api import expect

import workbench as wb
from workbench.lexicon import edits

BOARD = "pers latg sine ters"


def test_the_board_carries_no_own_mark():
    assert "wb-own-mark" not in wb.WordHuntGame(BOARD)._round["picture"]


def test_a_swipe_after_the_end_does_not_count():
    widget = wb.WordHuntGame(BOARD)
    widget._act("play", move="late")
    widget._act("finish")
    widget._act("play", move="pert")
    assert (widget.game.score, widget.message) == (400, {})


def test_the_review_suggests_no_rude_word_unless_the_list_is_the_users():
    def reviewed(lexicon):
        widget = wb.WordHuntGame("sh ti", lexicon)
        widget._act("finish")
        return {play["word"] for play in widget._review["plays"]}

    assert "SHIT" in reviewed(["shit", "this"]) - reviewed(None)


def test_a_new_board_follows_edits_made_since_the_widget_was():
    widget = wb.WordHuntGame()
    edits.remove("the", game="wordhunt")
    widget._act("deal")
    assert "THE" not in widget.game.lexicon


def test_a_seed_fixes_the_later_boards_too():
    widgets = [wb.WordHuntGame(seed=3), wb.WordHuntGame(seed=3)]
    for widget in widgets:
        widget._act("deal", shape="donut")
    assert widgets[0].game.board == widgets[1].game.board
    assert len(widgets[0].game.board.cells) == 20


@pytest.mark.parametrize(
    "options",
    [{"seconds": 0}, {"seconds": "80"}, {"shape": "star"}, {"board": BOARD, "shape": 5}, {"seed": -1}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(wb.InputError):
        wb.WordHuntGame(**options)


def centres(widget):
    boxes = {
        tile.get_attribute("data-cell"): tile.bounding_box() for tile in widget.locator(".wb-tile").all()
    }
    return {name: (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for name, box in boxes.items()}


def test_no_swipe_is_lost_at_full_speed_with_a_busy_kernel(lab):
    widget = lab.run(f"one = wb.WordHuntGame({BOARD!r}, seconds=600); one")
    expect(widget.get_by_role("button", name="Start")).to_be_visible()
    expect(widget.locator(".wb-board")).to_be_hidden()
    lab._on_notebook(
        "panel.sessionContext.session.kernel.requestExecute({code: 'import time; time.sleep(2)'})"
    )
    widget.get_by_role("button", name="Start").click()
    places, plays, mouse = centres(widget), wb.wordhunt.solve(BOARD)[::40], lab.page.mouse
    for play in [*plays, plays[0]]:
        mouse.move(*places[play.path[0].name])
        mouse.down()
        for cell in play.path[1:]:
            mouse.move(*places[cell.name])
        mouse.up()
    expect(widget.locator(".wb-hunt-bubble")).to_contain_text("already found")
    expect(widget.locator(".wb-hunt-score")).to_have_text(f"{plays.total:,}")
    assert lab.evaluate("[swipe.word for swipe in one.game.accepted]") == list(plays.words)
    assert centres(widget) == places


def test_a_round_by_keyboard_alone_ends_in_a_review(lab):
    widget = lab.run(
        "wb.WordHuntGame('rate xxds', ['rate', 'rates', 'rated', 'set'])", "wb.WordHuntGame(seconds=1)"
    )
    other, keyboard = lab.widgets.nth(1), lab.page.keyboard
    widget.focus()
    keyboard.press("Enter")
    keyboard.type("rate\nzzz\n")
    expect(widget.locator(".wb-hunt-bubble")).to_have_text("✕ ZZZ: not a word")
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(widget.get_by_role("listbox").get_by_role("option")).to_have_text(["RATED", "RATES", "SET"])
    keyboard.press("ArrowRight")
    expect(widget.locator(".wb-hunt-bubble")).to_have_text("RATED 800")
    widget.get_by_role("button", name="By family").press("Enter")
    expect(widget.get_by_role("listbox").get_by_role("option")).to_have_text(
        ["✓ RATE", "RATED", "RATES", "SET"]
    )
    widget.get_by_role("button", name="Same board again").press("Enter")
    expect(widget.get_by_role("button", name="Start")).to_be_focused()

    other.get_by_role("button", name="Start").click()
    expect(other.locator(".wb-hunt-summary")).to_be_visible()
    expect(widget.get_by_role("button", name="Start")).to_be_visible()
