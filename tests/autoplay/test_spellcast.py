"""Against a SpellCast whose buttons the workbench doesn't know. The practice game is in test_live.py."""

from dataclasses import replace
from string import ascii_uppercase

import pytest

import workbench as wb
from tests.autoplay.desk import PITCH
from workbench.autoplay.finder import looking_for
from workbench.autoplay.session import Session
from workbench.autoplay.spellcast import Offer, Options, play
from workbench.spellcast import Board, Game

BOARD = Board.parse("nnlro atfoo uidsj arraw teony", dl="A1", gems="B2 D4")
SHUFFLE, SWAP = (5.6, 0.5), (5.6, 3.5)
KEYS = {
    letter: (0.5 + n // 10, -0.25 + 0.5 * (n % 10) + (n >= 20)) for n, letter in enumerate(ascii_uppercase)
}


class FakeGame:
    """Shows a game on the desk, and passes it the clicks and swipes."""

    def __init__(self, desk, game):
        self.desk, self.game, self.corner = desk, game, (-600, -60)
        self.swapping, self.buttons, self.shuffles = None, True, 0
        desk.on_release = self.answer
        self.draw()

    def draw(self):
        desk = self.desk
        desk.clear()
        desk.show(self.game.board, *self.corner, brightness=0.45 if self.game.over else 1)
        for place, label in {SHUFFLE: (0.1, 0.5), SWAP: (0.35, 0.15)}.items() if self.buttons else ():
            desk.paint(place, 0.6, 1.2, (200, 90, 40))
            desk.paint(place, *label, (255, 255, 255))
        if self.swapping:
            desk.paint((1.5, 2), 3.2, 5.2, (60, 30, 20))

    def answer(self):
        swipe = self.desk.swipes[-1]

        def pressed(place):
            return swipe[0].distance(self.desk.point(place)) < PITCH / 5

        if self.swapping:
            [letter] = [letter for letter, place in KEYS.items() if pressed(place)]
            self.game, self.swapping = self.game.swap(*self.swapping, letter), None
        elif pressed(SHUFFLE):
            self.game, self.shuffles = self.game.shuffle(), self.shuffles + 1
        elif pressed(SWAP):
            self.swapping = ()
        elif self.swapping is not None:
            self.swapping = self.desk.path(swipe)
        elif self.game.board.spell(path := self.desk.path(swipe)) in self.game.lexicon:
            self.game = self.game.play(path)
        self.draw()


def run(*choices, **options):
    """With choices, it plays those and then stops."""
    session = Session()
    for choice in (*choices, None):
        session.choices.put(choice)
    with looking_for("spellcast", session) as finder:
        play(session, finder, Options(**{"wait": 1, "manual": bool(choices)} | options))
    return session


@pytest.mark.slow
def test_with_no_buttons_it_plays_five_rounds_with_no_swap_and_says_how_to_calibrate(desk):
    fake = FakeGame(desk, Game.new(BOARD, seed=1))
    session = run()
    assert fake.game.over and len(desk.swipes) == 5
    assert session.status.points == sum(turn.score for turn in fake.game.turns)
    assert sum("calibrate spellcast buttons" in line for line in session.log) == 1


@pytest.mark.slow
def test_calibrated_buttons_and_keys_follow_the_window(desk):
    fake = FakeGame(desk, replace(Game.new(BOARD, seed=1), purses=(7,)))
    desk.calibrate("spellcast", "buttons", [SHUFFLE, SWAP])
    desk.calibrate("spellcast", "letters", [KEYS[letter] for letter in "ABJZ"])
    fake.corner = (120, 40)
    fake.draw()

    run("zoos", "0", gems=7)

    [turn] = fake.game.turns
    assert (turn.play.word, fake.shuffles) == ("ZOOS", 1)


def test_a_calibrated_button_that_is_no_longer_there_is_not_pressed(desk):
    fake = FakeGame(desk, Game.new(BOARD, seed=1))
    desk.calibrate("spellcast", "buttons", [SHUFFLE, SWAP])
    fake.buttons = False
    fake.draw()
    session = run(round=5, gems=9)
    assert len(desk.swipes) == 1 and any("have moved" in line for line in session.log)


def test_without_the_letter_keys_it_stops_and_says_how_to_calibrate_them(desk):
    FakeGame(desk, Game.new(BOARD, seed=1))
    desk.calibrate("spellcast", "buttons", [SHUFFLE, SWAP])
    assert "calibrate spellcast letters" in run("onwardz", patience=0.3).status.doing
    assert len(desk.swipes) == 2


def test_a_word_that_the_game_refuses_is_not_tried_again(desk):
    fake = FakeGame(desk, Game.new(BOARD, ["raw"], seed=1))
    session = run(lexicon=["onwards", "raw"], round=5, patience=0.3)
    assert [play.word for play in session.status.played] == [fake.game.turns[0].play.word] == ["RAW"]
    assert len(desk.swipes) == 2


def test_it_does_nothing_off_turn(desk):
    desk.show(BOARD, brightness=0.45)
    with pytest.raises(wb.NoBoardError):
        run(wait=0.5)
    assert not desk.swipes


def test_a_dry_run_says_what_it_would_do(desk):
    desk.show(BOARD)
    assert "would play ONWARDS" in run(lexicon=["onwards"], dry_run=True).status.doing and not desk.swipes


def test_a_choice_is_a_number_or_a_word_with_the_fewest_swaps():
    lexicon = wb.Lexicon(["onwards", "raw"])
    offer = Offer(BOARD, lexicon, 1, 3, 1, False, None, tuple(wb.spellcast.solve(BOARD, lexicon)))
    assert [offer.move(choice).word for choice in (" 2 ", "Onwards")] == ["RAW", "ONWARDS"]
    assert [len(offer.move(word).swaps) for word in ("raw", "jaz")] == [0, 1]
    for choice in ("0", "3", "9" * 5000, "", "-1", "<b>", "quizzed"):
        with pytest.raises(wb.InputError):
            offer.move(choice)
