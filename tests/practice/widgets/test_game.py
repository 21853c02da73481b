import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, state
from workbench.grid import presets
from workbench.lexicon import edits
from workbench.practice import history

BOARD = "pers latg sine ters"


def test_the_board_carries_no_own_mark():
    picture = state(wb.WordHuntGame(BOARD), "_round")["picture"]
    assert BOARD.upper() in picture and "wb-own-mark" not in picture


def test_a_swipe_after_the_end_does_not_count():
    widget = wb.WordHuntGame(BOARD)
    act(widget, "play", move="late")
    act(widget, "finish")
    act(widget, "play", move="pert")
    assert (widget.game.score, widget.message) == (400, {})


def test_the_review_suggests_no_offensive_word_unless_the_list_is_the_users():
    def reviewed(lexicon):
        widget = wb.WordHuntGame("sh ti", lexicon)
        act(widget, "finish")
        return {play["word"] for play in state(widget, "_review")["plays"]}

    assert "SHIT" in reviewed(["shit", "this"]) - reviewed(None)


def test_a_risky_word_scores_but_is_never_called_missed():
    widget = wb.WordHuntGame("rate xxds")
    for word in ("rat", "rade"):
        act(widget, "play", move=word)
    act(widget, "finish")
    risky = {play.word for play in widget.game.answers if play.risky}
    assert widget.game.score == 500 and len(risky) > 1
    assert risky & {play["word"] for play in state(widget, "_review")["plays"]} == {"RADE"}
    [played] = history()
    assert played.words == ("RADE", "RAT")
    assert not risky & {*played.missed.words, *widget.game.missed.words}


def test_a_new_board_follows_edits_made_since_the_widget_was():
    widget = wb.WordHuntGame()
    edits.remove("the", game="wordhunt")
    act(widget, "deal")
    assert "THE" not in widget.game.lexicon


def test_a_seed_fixes_the_later_boards_too():
    widgets = [wb.WordHuntGame(seed=3), wb.WordHuntGame(seed=3)]
    for widget in widgets:
        act(widget, "set", name="shape", value="donut")
    assert widgets[0].game.board == widgets[1].game.board
    assert len(widgets[0].game.board.cells) == 20


@pytest.mark.parametrize(
    "options",
    [{"seconds": 0}, {"seconds": "80"}, {"shape": "star"}, {"board": BOARD, "shape": 5}, {"seed": -1}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(wb.InputError):
        wb.WordHuntGame(**options)


def test_obscure_finds_are_not_counted_as_common():
    widget = wb.WordHuntGame(BOARD)
    common = wb.solve(BOARD, wb.Lexicon.default().inoffensive(), common=True)
    for word in ("late", next(play.word for play in widget.game.answers if play.obscure)):
        act(widget, "play", move=word)
    act(widget, "finish")
    said = state(widget, "_review")["summaries"]["common"]
    assert (
        f"found 1 of {len(common)} common words, and 400 of" in said and "also found 1 obscure word." in said
    )


def test_a_round_is_kept_once_with_its_times_and_a_repeat_is_marked():
    widget = wb.PracticeGame("ca ts", rules="boggle")
    for _ in range(2):
        act(widget, "start", at=1)
        act(widget, "play", move="cats", seconds=2.5)
        act(widget, "finish", seconds=30)
        act(widget, "finish", seconds=31)
        act(widget, "hints", shown=True)
        act(widget, "again")
    act(widget, "finish")
    assert [(each.kind, each.hinted, each.pace, each.swipes[0].seconds) for each in history()] == [
        ("practice", False, 2, 2.5),
        ("again", True, 2, 2.5),
    ]


def test_a_round_can_go_unkept():
    widget = wb.WordHuntGame("ca ts", keep=False)
    act(widget, "play", move="cats")
    act(widget, "finish")
    assert state(widget, "_review") and not history()


def test_hints_and_a_tiles_words_count_every_path():
    widget = wb.PracticeGame("tat xxx", ["tat", "at"], min_length=2, hints=True)
    assert [count for *_, count in state(widget, "_tally")["hints"]] == [1, 1, 1, 0, 0, 0]
    act(widget, "play", move="tat")
    assert [count for *_, count in state(widget, "_tally")["hints"]] == [0, 1, 0, 0, 0, 0]
    act(widget, "finish")
    act(widget, "tile", cell=[0, 2])
    assert state(widget, "_through")["paths"]["AT"] == ((0, 1), (0, 2))


def test_a_click_on_a_hole_in_the_review_lists_every_word_again():
    widget = wb.PracticeGame("ta. xxt", ["tat"])
    act(widget, "finish")
    act(widget, "tile", cell=[0, 0])
    act(widget, "tile", cell=[0, 2])
    assert state(widget, "_through") == {} and not widget.message.get("text")


def test_the_menus_deal_by_other_rules_and_richness_and_a_bad_choice_changes_nothing(home):
    (home / "rules").mkdir()
    (home / "rules" / "slip.toml").write_text("shortst = 3")
    widget = wb.PracticeGame(seed=1)
    totals = []
    for key in ("poor", "rich"):
        act(widget, "set", name="richness", value=key)
        totals.append(widget.game.answers.total)
    assert 2 * totals[0] < totals[1]
    act(widget, "set", name="rules", value="bigboggle")
    act(widget, "set", name="rules", value="slip")
    assert "shortst" in widget.message["text"]
    assert (widget.game.board.width, widget.game.min_length, state(widget, "_round")["seconds"]) == (
        5,
        4,
        180,
    )
    chosen = {menu["name"]: menu["value"] for menu in state(widget, "_round")["menus"]}
    assert chosen == {
        "rules": "bigboggle",
        "language": "en",
        "shape": "5x5",
        "richness": "rich",
        "clock": "on",
    }


def test_the_users_own_board_outlasts_a_change_of_rules():
    widget = wb.PracticeGame("qi tx", ["quit"])
    act(widget, "set", name="rules", value="boggle")
    assert widget.game.answers.words == ("QUIT",)


def centres(widget):
    boxes = {
        tile.get_attribute("data-cell"): tile.bounding_box() for tile in widget.locator(".wb-tile").all()
    }
    return {name: (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for name, box in boxes.items()}


def test_no_swipe_is_lost_at_full_speed_with_a_busy_kernel(lab):
    widget = lab.run(f"one = wb.WordHuntGame({BOARD!r}, seconds=600); one")
    expect(widget.get_by_role("button", name="Start")).to_be_visible()
    expect(widget.locator(".wb-board")).to_be_hidden()
    lab.on_notebook(
        "panel.sessionContext.session.kernel.requestExecute({code: 'import time; time.sleep(1)'})"
    )
    widget.get_by_role("button", name="Start").click()
    places, plays, mouse = centres(widget), wb.wordhunt.solve(BOARD)[::100], lab.page.mouse
    for play in [*plays, plays[0]]:
        mouse.move(*places[play.path[0].name])
        mouse.down()
        for cell in play.path[1:]:
            mouse.move(*places[cell.name])
        mouse.up()
    expect(widget.locator(".wb-practice-bubble")).to_contain_text("already found")
    expect(widget.locator(".wb-practice-score")).to_have_text(f"{plays.total:,}")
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
    expect(widget.locator(".wb-practice-bubble")).to_have_text("✕ ZZZ: not a word")
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(widget.get_by_role("listbox").get_by_role("option")).to_have_text(["RATES", "RATED", "SET"])
    keyboard.press("ArrowRight")
    expect(widget.locator(".wb-practice-bubble")).to_have_text("RATES 800")
    expect(widget.locator(".wb-review-meaning")).to_have_text(wb.lexicon.define("rates"))
    widget.get_by_role("button", name="By family").press("Enter")
    expect(widget.get_by_role("listbox").get_by_role("option")).to_have_text(
        ["✓ RATE", "RATED", "RATES", "SET"]
    )
    widget.get_by_role("button", name="Same board again").press("Enter")
    expect(widget.get_by_role("button", name="Start")).to_be_focused()

    other.get_by_role("button", name="Start").click()
    expect(other.locator(".wb-review-summary")).to_be_visible()
    expect(widget.get_by_role("button", name="Start")).to_be_visible()


@pytest.mark.parametrize("rules", [rules.name for rules in presets()])
def test_each_preset_in_the_menu_can_be_played_hinted_and_reviewed(rules):
    widget = wb.PracticeGame(None, wb.Lexicon.default("grid").common(), seed=1, hints=True)
    act(widget, "set", name="rules", value=rules)
    best = widget.game.answers[0]
    act(widget, "play", move=[list(cell) for cell in best.path])
    assert (widget.game.rules.name, widget.game.score) == (rules, best.score)
    assert sum(count for *_, count in state(widget, "_tally")["hints"]) >= len(widget.game.missed) > 0
    act(widget, "finish")
    act(widget, "tile", cell=list(best.path[0]))
    assert best.word in state(widget, "_through")["paths"]


def test_a_review_of_very_many_words_lists_the_best_and_those_found():
    widget = wb.PracticeGame("seris tanel codip mugar etino", rules="letterpress")
    act(widget, "play", move="at")
    act(widget, "finish")
    review = state(widget, "_review")
    assert len(review["plays"]) == 6001 and review["plays"][-1]["word"] == "AT"
    assert all("Only the best" in summary for summary in review["summaries"].values())


def test_tiles_that_need_not_touch_are_clicked(lab):
    widget = lab.run("wb.PracticeGame('tnesil', rules='anagrams')")
    widget.get_by_role("button", name="Start").click()
    bubble = widget.locator(".wb-practice-bubble")

    def click(names):
        for name in names.split():
            widget.locator(f".wb-tile[data-cell={name}]").click(force=True)

    click("F1 B1 E1 B1 D1 A1 C1")
    expect(bubble).to_have_text("LISTE")
    lab.page.keyboard.press("Backspace")
    lab.page.keyboard.press("Enter")
    expect(bubble).to_have_text("✓ LIST +400")
    widget.locator(".wb-tile[data-cell=A1]").dblclick(force=True)
    click("C1 B1")
    widget.get_by_role("button", name="Enter").click()
    expect(bubble).to_have_text("✓ TEN +100")


def test_a_spanish_boggle_round_is_dealt_played_and_reviewed(lab):
    widget = lab.run("one = wb.PracticeGame(seed=1); one")
    widget.get_by_label("Rules").select_option("boggle")
    expect(widget.locator(".wb-practice-card")).to_contain_text("180 seconds")
    widget.get_by_label("Language").select_option("es")
    assert lab.evaluate("[one.game.rules.name, one.game.lexicon.language.code]") == ["boggle", "es"]

    widget = lab.run("wb.PracticeGame('año xxs', rules='boggle', language='es')")
    widget.get_by_role("button", name="Start").click()
    widget.get_by_label("Hint").check()
    expect(widget.locator(".wb-practice-hints text")).to_have_count(6)
    lab.page.keyboard.type("años\n")
    expect(widget.locator(".wb-practice-bubble")).to_have_text("✓ AÑOS +1")
    widget.get_by_role("button", name="Finish").dblclick()
    words = widget.get_by_role("listbox").get_by_role("option")
    expect(words.filter(has_text="AÑO")).to_have_count(1)
    widget.locator(".wb-tile[data-cell=C2]").click(force=True)
    expect(widget.get_by_role("button", name="Through C2")).to_be_visible()
    expect(words.filter(has_text="AÑO")).to_have_count(0)
    assert lab.evaluate("[(r.words, r.hinted) for r in wb.practice.history('boggle', 'es')]") == [
        [["AÑOS"], True]
    ]


def test_no_round_begins_that_the_history_could_not_keep(home):
    (home / "history.sqlite").write_text("no database " * 99)
    with pytest.raises(wb.WorkbenchError, match=r"history\.sqlite is damaged"):
        wb.WordHuntGame(BOARD)
    unkept = wb.WordHuntGame(BOARD, keep=False)
    act(unkept, "play", move="late")
    assert unkept.game.score == 400


@pytest.mark.parametrize("next_round", ["again", "deal"])
def test_a_round_that_could_not_be_kept_waits_until_the_history_is_mended(home, next_round):
    game = wb.WordHuntGame(BOARD)
    act(game, "play", move="late")
    (home / "history.sqlite").write_text("no database " * 99)
    act(game, "finish")
    act(game, next_round)
    assert game.game.over
    (home / "history.sqlite").unlink()
    act(game, next_round)
    assert not game.game.over
    assert [played.words for played in wb.practice.history()] == [("LATE",)]


@pytest.mark.parametrize("moves", [["cat"], []])
@pytest.mark.parametrize("board", ["ca ts", "ts ca"])
def test_a_board_that_was_reviewed_is_never_fresh_practice_again(moves, board):
    for typed, tries in (("ca ts", moves), (board, ["act"]), ("ca tx", ["act"])):
        widget = wb.PracticeGame(typed, ["cat", "act"])
        for move in tries:
            act(widget, "play", move=move)
        act(widget, "finish")
    assert [each.kind for each in history()] == ["practice"] * len(moves) + ["again", "practice"]


def test_start_waits_for_the_board_of_a_language_that_was_just_chosen(lab):
    widget = lab.run("one = wb.PracticeGame(rules='boggle', seed=1); one")
    board = widget.locator(".wb-board > svg")
    expect(widget.get_by_role("button", name="Start")).to_be_visible()
    lab.execute("import time; one._deal = lambda *given, deal=one._deal: time.sleep(1) or deal(*given)")
    widget.get_by_label("Language").select_option("es")
    widget.get_by_role("button", name="Start").dblclick()
    expect(board).to_be_visible()
    first_seen = board.get_attribute("aria-label")
    assert lab.evaluate("one.game.lexicon.language.code") == "es"
    assert first_seen.endswith(lab.evaluate("str(one.game.board)"))
    expect(widget.get_by_label("Type a word")).to_be_focused()


def test_a_round_with_no_clock_counts_up_and_says_that_only_obscure_words_were_missed(lab):
    widget = lab.run("one = wb.WordHuntGame('ca ts', ['cats', 'scat', 'tasc', 'acts'], seconds=0.2); one")
    widget.get_by_label("Clock").select_option("off")
    widget.get_by_role("button", name="Start").click()
    # `expect` soon looks only once a second, and so can miss a face that shows for one.
    clock = widget.locator(".wb-practice-clock").element_handle()
    # Until Python has taken the choice, the hidden clock shows the old round's 0:01.
    lab.page.wait_for_function("(face) => face.checkVisibility() && face.textContent === '0:01'", arg=clock)
    lab.page.keyboard.type("cats\nscat\nacts\n")
    widget.get_by_role("button", name="Finish").dblclick()
    expect(widget.get_by_role("listbox")).to_contain_text("You missed only obscure words: 1.")
    assert lab.evaluate("[(r.kind, r.early, r.seconds > 1) for r in wb.practice.history()]") == [
        ["untimed", False, True]
    ]


def test_a_round_that_is_finished_early_stays_out_of_the_mean_pace():
    for seed, seconds in enumerate((80, 80, 4.5)):
        widget = wb.WordHuntGame(seed=seed)
        act(widget, "play", move=widget.game.answers[0].word)
        act(widget, "finish", seconds=seconds)
    assert [played.early for played in history()] == [False, False, True]
    _, pace, length = (panel.lines[-1].get_ydata() for panel in history().plot().axes)
    assert (list(pace), len(length)) == ([0.75, 0.75], 3)
