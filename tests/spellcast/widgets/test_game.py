import re

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, state, still
from workbench.spellcast import Board

FIRST = "NNLRO ATFOO UIDSJ ARRAW TEONY"
START = f"one = wb.SpellCastGame(wb.spellcast.Board.parse({FIRST!r}, dl='A1', gems='C5 D5 E4 D4'), seed=1"


def let_the_adviser_move(widget):
    while widget.game.player:
        act(widget, "advance", step=state(widget, "_state")["step"])
        assert widget.message.get("kind") != "error"


def test_the_board_has_every_tile_and_no_own_mark():
    widget = wb.SpellCastGame(seed=0)
    picture = state(widget, "_picture")
    assert "".join(re.findall(r'data-letters="(.)"', picture)) == "".join(widget.game.board.rows)
    assert "wb-own-mark" not in picture


def test_the_still_follows_the_game():
    widget = wb.SpellCastGame(seed=0)
    before = still(widget)
    act(widget, "shuffle")
    changed = (still(widget) != before).any(axis=(0, 2))  # for each column of pixels
    assert changed[: len(changed) // 4].any(), "the tiles have moved"
    assert changed[-len(changed) // 4 :].any(), "there is one gem fewer"


@pytest.mark.parametrize("opponent", ["everyday", "adviser"])
def test_a_whole_game_against_the_adviser(opponent):
    widget = wb.SpellCastGame(seed=2, opponent=opponent)
    for _ in range(5):
        act(widget, "skip")
        let_the_adviser_move(widget)
    assert state(widget, "_state")["result"] == f"The adviser wins, {widget.game.scores[1]} to 3"
    assert len(state(widget, "_state")["verdicts"]) == len(state(widget, "_state")["replies"]) == 5
    assert any(turn.play.obscure for turn in widget.game.turns[1::2]) == (opponent == "adviser")


def test_an_adviser_that_knows_none_of_the_words_skips():
    widget = wb.SpellCastGame("qx zj", ["qxzj"], opponent="everyday")
    act(widget, "play", move="qxzj")
    let_the_adviser_move(widget)
    assert (widget.game.turns[1].play, widget.message["text"]) == (None, "The adviser skips.")


def test_two_views_of_one_game_advance_it_once_and_the_player_must_wait():
    widget = wb.SpellCastGame(seed=2, opponent="adviser")
    act(widget, "skip")
    step = state(widget, "_state")["step"]
    act(widget, "advance", step=step)
    act(widget, "advance", step=step)
    assert state(widget, "_state")["step"] == step + 1
    act(widget, "shuffle")
    assert "adviser's turn" in widget.message["text"]


def test_a_rival_chosen_before_the_first_move_keeps_the_board_and_later_keeps_the_game():
    widget = wb.SpellCastGame(seed=2)
    board = widget.game.board
    act(widget, "opponent", opponent="everyday")
    assert (widget.game.board, len(widget.game.purses)) == (board, 2)
    act(widget, "shuffle")
    begun = widget.game
    act(widget, "opponent", opponent="adviser")
    assert (widget.game, state(widget, "_state")["opponent"], state(widget, "_asking")) == (
        begun,
        "adviser",
        {},
    )


def test_a_refused_word_costs_nothing():
    widget = wb.SpellCastGame(Board.parse(FIRST))
    before = widget.game
    act(widget, "play", move=[[0, 0], [0, 1]])
    assert (widget.game, widget.message["kind"]) == (before, "error")


@pytest.mark.parametrize("options", [{"opponent": "me"}, {"seed": -1}, {"board": "abc"}])
def test_bad_options_are_refused(options):
    with pytest.raises(wb.InputError):
        wb.SpellCastGame(**options)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_mouse_alone_plays_and_nothing_moves_under_it(lab):
    widget, mouse = lab.run(f"{START}, opponent='everyday'); one"), lab.page.mouse
    line, held = widget.locator(".wb-sc-line"), widget.locator(".wb-sc-purse .wb-held")

    def tile(name):
        return widget.locator(f".wb-tile[data-cell={name}]")

    def places():
        return [centre(part) for part in (tile("A1"), *widget.locator("[data-power]").all())]

    expect(held).to_have_count(3)
    before = places()
    mouse.move(*centre(tile("C5")))
    mouse.down()
    for name in ["D5", "E4", "D4", "C4", "C3", "D3"]:
        mouse.move(*centre(tile(name)))
    expect(line).to_have_text("ONWARDS+26")
    mouse.up()
    expect(widget.locator(".wb-dimmed")).to_have_count(1)
    expect(held).to_have_count(7)
    expect(widget.locator(".wb-title")).to_have_text("Round 2 of 5")
    expect(widget.locator(".wb-dimmed")).to_have_count(0)

    letter = "Q" if tile("B2").get_attribute("data-letters") == "Z" else "Z"
    mouse.click(*before[2])
    mouse.click(*centre(tile("B2")))
    picker = widget.locator(".wb-sc-picker")
    for name, key in (("B2", "ArrowDown"), ("B3", "ArrowDown"), ("B4", "ArrowUp"), ("B3", "ArrowUp")):
        letters, chosen = picker.bounding_box(), tile(name).bounding_box()
        assert (
            letters["y"] >= chosen["y"] + chosen["height"] or letters["y"] + letters["height"] <= chosen["y"]
        )
        lab.page.keyboard.press(key)
    widget.locator(f"[data-letter={letter}]").click()
    expect(tile("B2")).to_have_attribute("data-letters", letter)
    mouse.dblclick(*before[1])
    expect(held).to_have_count(3)
    expect(widget.locator("[data-power=hint]")).to_be_disabled()
    assert places() == before


def test_the_keyboard_alone_plays_and_another_game_is_undisturbed(lab):
    widget, keyboard = lab.run(f"{START}); one", "two = wb.SpellCastGame(seed=2); two"), lab.page.keyboard
    line = widget.locator(".wb-sc-line")
    widget.focus()
    keyboard.type("nnl\n")
    expect(line).to_contain_text("NNL is not in the word list")
    keyboard.type("onwards\n")
    expect(line).to_have_text("ONWARDS: 26 points, 4 gems")
    for key in ("2", "ArrowDown", "ArrowRight", "z"):
        keyboard.press(key)
    expect(widget.locator(".wb-tile[data-cell=B1]")).to_have_attribute("data-letters", "Z")
    keyboard.press("3")
    expect(line).to_have_text(re.compile(r"^[A-Z]+\+\d+$"))
    keyboard.type(lab.evaluate("one.game.hinted.word") + "\n")
    expect(widget.locator(".wb-title")).to_have_text("Round 3 of 5")
    widget.locator("[data-round='1']").press("Enter")
    expect(widget.locator(".wb-sc-cards")).to_contain_text("You: ONWARDS")
    expect(widget.locator("[data-define=ONWARDS]").first).to_be_visible()
    expect(widget.locator(".wb-sc-obscure").first).to_be_visible()

    widget.get_by_role("button", name="Skip turn").dblclick()
    expect(widget.locator(".wb-title")).to_have_text("Round 4 of 5")
    widget.get_by_label("Against").select_option("adviser")
    expect(widget.get_by_role("alertdialog")).to_contain_text("takes a new game")
    keyboard.press("Escape")
    expect(widget.get_by_label("Against")).to_have_value("")
    widget.get_by_role("button", name="New game").click()
    expect(widget.get_by_role("alertdialog")).to_contain_text("will be lost")
    assert lab.evaluate("one.game.round") == 4
    widget.get_by_role("button", name="Start again").click()
    expect(widget.locator(".wb-title")).to_have_text("Round 1 of 5")
    widget.get_by_label("Against").focus()
    widget.get_by_label("Against").select_option("adviser")
    keyboard.type("no")  # in the menu, the N would choose "nobody"
    expect(widget.locator(".wb-sc-line")).to_contain_text("NO")
    expect(widget.get_by_label("Against")).to_have_value("adviser")
    assert lab.evaluate("[two.game.round, two.game.gems]") == [1, 3]
