import threading

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, state, wait

PAIRS = [("cold", "hot"), ("cloth", "bare"), ("dot", "line"), ("loot",)]
PUZZLE = f"""
antonyms = wb.antonemo.AntonymList.build({PAIRS}, name="<img src=x>")
puzzle = wb.antonemo.Puzzle.custom("cold", "bath", antonyms)
"""


@pytest.fixture
def puzzle():
    return wb.antonemo.Puzzle.custom("cold", "bath", PAIRS)


def deal(widget, action, **arguments):
    act(widget, action, **arguments)
    wait(widget)


def test_the_page_is_sent_no_solution_or_hint_before_it_is_paid_for(puzzle):
    widget = wb.AntonemoGame(puzzle)
    assert "HOT" not in str(state(widget, "_state"))
    act(widget, "give_up")
    act(widget, "go_ahead")
    assert [word for word, *_ in state(widget, "_state")["solution"]] == ["COLD", "CLOTH"]


def test_practice_changes_neither_the_saved_result_nor_the_shared_one(puzzle):
    widget = wb.AntonemoGame(puzzle)
    act(widget, "give_up")
    act(widget, "go_ahead")
    act(widget, "practise")
    for word in ("cold", "cloth", "bath"):
        act(widget, "play", word=word)
    assert (widget.game.won, state(widget, "_state")["share"]) == (True, puzzle.code)
    assert wb.AntonemoGame(puzzle).game.lost
    assert not wb.AntonemoGame(puzzle, save=False).game.over


@pytest.mark.parametrize("by_code", [False, True])
def test_another_mode_keeps_a_puzzle_that_was_given(by_code):
    given = wb.antonemo.Puzzle.custom("cold", "smile")
    widget = wb.AntonemoGame(None if by_code else given)
    if by_code:
        act(widget, "code", code=given.code)
    deal(widget, "setting", name="everyday", hard=True)
    assert widget.game.puzzle == wb.antonemo.Puzzle.custom("cold", "smile", hard=True)
    deal(widget, "setting", name="small", hard=False)
    assert widget.game.puzzle == wb.antonemo.daily(antonyms="small")
    deal(widget, "setting", name="everyday", hard=False)
    assert widget.game.puzzle == given


def test_another_list_or_mode_keeps_the_date(puzzle):
    widget = wb.AntonemoGame(puzzle)
    deal(widget, "setting", name="small", hard=False)
    deal(widget, "daily", date="2027-03-14")
    deal(widget, "setting", name="medium", hard=True)
    assert widget.game.puzzle == wb.antonemo.daily("2027-03-14", "medium", hard=True)


def test_the_widgets_open_on_the_everyday_list_and_an_old_code_on_its_own():
    assert wb.AntonemoGame(date="2027-03-14").game.puzzle == wb.antonemo.daily("2027-03-14")
    assert wb.AntonymExplorer("wet").around.antonyms.name == "everyday"
    assert wb.AntonemoGame("AWFUL-0CC5A3CNJ005QQ").game.puzzle.antonyms.name == "medium"
    assert wb.AntonemoGraph().graph.puzzle.antonyms.name == "everyday"


def test_a_random_puzzle_is_left_only_when_the_player_agrees_and_can_be_found_again():
    widget = wb.AntonemoGame(antonyms="small")
    deal(widget, "random")
    act(widget, "hint", kind="words")
    begun = widget.game
    deal(widget, "setting", name="small", hard=True)
    assert (widget.game, begun.puzzle.code in state(widget, "_asking")["text"]) == (begun, True)
    deal(widget, "go_ahead")
    assert widget.game.puzzle.hard
    deal(widget, "setting", name="small", hard=False)
    assert widget.game == begun


def test_stop_ends_the_making_of_a_puzzle_and_keeps_the_game(puzzle, monkeypatch):
    widget, has_ended = wb.AntonemoGame(puzzle), threading.Event()

    def endless(date, antonyms, **options):
        try:
            while True:
                wb.antonemo.daily(date, antonyms, **options)
        finally:
            has_ended.set()

    monkeypatch.setattr("workbench.antonemo.widgets.game.daily", endless)
    act(widget, "daily", date="2027-01-01")
    act(widget, "stop")
    assert has_ended.wait(60)
    assert (widget.message["text"], widget.game.puzzle) == ("Stopped.", puzzle)


def test_a_code_opens_on_the_users_list_or_a_shipped_one(puzzle):
    widget, sent = wb.AntonemoGame(puzzle), wb.antonemo.Game(wb.antonemo.generate(1, "small")).end()
    act(widget, "code", code=sent.code)
    assert (widget.game, state(widget, "_state")["sender"]) == (wb.antonemo.Game(sent.puzzle), sent.result)
    act(widget, "code", code=puzzle.code)
    assert widget.game.puzzle == puzzle


def test_a_puzzle_with_no_solution_leaves_the_game_as_it_was(puzzle):
    widget = wb.AntonemoGame(puzzle)
    deal(widget, "custom", letters="cold", target="quiz")
    assert "no solution" in widget.message["text"]
    assert widget.game.puzzle == puzzle


def test_play_goes_on_where_nothing_can_be_saved(puzzle, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("WORKBENCH_HOME", str(home / "file" / "home"))
    widget = wb.AntonemoGame(puzzle)
    act(widget, "play", word="cold")
    assert (len(widget.game.steps), widget.message["kind"]) == (1, "error")


def test_a_game_by_keys_alone_is_saved_and_a_second_copy_does_not_overwrite_it(lab):
    widget = lab.run(PUZZLE, "wb.AntonemoGame(puzzle)", "wb.AntonemoGame(puzzle)")
    keyboard, entry, play = (
        lab.page.keyboard,
        widget.locator(".wb-nemo-entry"),
        widget.locator(".wb-nemo-play"),
    )
    widget.focus()
    keyboard.type("colx")
    expect(entry.locator("s")).to_have_text("X")
    expect(play).to_be_disabled()
    keyboard.press("Backspace")
    keyboard.type("d")
    expect(entry).to_have_css("text-decoration-line", "underline")
    expect(play).to_be_enabled()
    keyboard.type("\ndot\n")
    expect(widget.locator(".wb-nemo-steps")).to_have_text("2")
    keyboard.press("Control+z")
    keyboard.type("doll\n")
    expect(widget.get_by_role("status")).to_contain_text("DOLL is not in the <img src=x> list")
    keyboard.type("loot")
    expect(play).to_have_text("No antonym")
    keyboard.press("Enter")
    expect(widget.get_by_role("status")).to_contain_text("LOOT has no antonym")
    expect(widget.locator(".wb-nemo-steps")).to_have_text("1")

    copy = lab.widgets.nth(1)
    copy.get_by_role("button", name="Hint: words").click()
    expect(copy.get_by_role("status")).to_contain_text("another copy")
    expect(copy.locator(".wb-nemo-steps")).to_have_text("1")

    widget = lab.run_all()
    expect(widget.locator(".wb-nemo-steps")).to_have_text("1")
    widget.focus()
    keyboard.type("cloth\nbath\n")
    expect(widget.locator(".wb-nemo-ending")).to_contain_text("Solved on par")


def test_a_game_by_mouse_pays_for_its_hint_and_asks_before_it_is_lost(lab):
    widget = lab.run(PUZZLE, "one = wb.AntonemoGame(puzzle); one")
    for name in [*"COLD", "Antonym", "Hint: antonyms ×1.5"]:
        widget.get_by_role("button", name=name, exact=True).click()
    widget.get_by_text("CLOTH → BARE").click()
    lab.page.context.grant_permissions(["clipboard-write"])
    widget.get_by_role("button", name="Copy").click()
    lab.page.keyboard.press("Enter")
    expect(widget.locator(".wb-nemo-score")).to_have_text("3")
    widget.get_by_label("Mode").select_option("hard")
    widget.get_by_role("alertdialog").get_by_role("button").filter(has_not_text="Leave it").click()
    expect(widget.get_by_label("Mode")).to_have_value("easy")
    widget.get_by_role("button", name="Solution").dblclick()
    expect(widget.get_by_role("alertdialog")).to_be_visible()
    assert not lab.evaluate("one.game.over")
    widget.get_by_role("button", name="Lose, and see it").click()
    expect(widget.locator(".wb-nemo-ending")).to_contain_text("Given up")

    widget.get_by_text("Another puzzle").click()
    widget.get_by_label("Share code").fill("<b>bold</b>")
    lab.page.keyboard.press("Enter")
    expect(widget.get_by_role("status")).to_contain_text("'<b>bold</b>' is not a share code")
    widget.get_by_label("Letters", exact=True).fill("dot")
    widget.get_by_label("Target", exact=True).fill("lion")
    lab.page.keyboard.press("Enter")
    expect(widget.locator(".wb-nemo-target")).to_have_text("LION")
    expect(widget).to_be_focused()


def test_the_keyboard_follows_the_language(lab):
    widget = lab.run(
        "pairs = [('anna', 'niño'), ('frío', 'calor')]",
        "wb.AntonemoGame(wb.antonemo.Puzzle.custom('an', 'año', pairs, language='es'))",
    )
    widget.get_by_role("button", name="A", exact=True).click()
    widget.get_by_role("button", name="N", exact=True).dblclick()
    widget.dispatch_event("keydown", {"key": "á"})
    lab.page.keyboard.press("Enter")
    expect(widget.get_by_role("button", name="Ñ", exact=True)).to_be_enabled()
    for key in ("a", "ñ", "o", "Enter"):
        widget.dispatch_event("keydown", {"key": key})
    expect(widget.locator(".wb-nemo-ending")).to_contain_text("Solved on par")
    widget.get_by_label("List").select_option("small")
    expect(widget.get_by_role("button", name="Q", exact=True)).to_be_visible()
    expect(widget.get_by_role("button", name="Ñ", exact=True)).to_have_count(0)
