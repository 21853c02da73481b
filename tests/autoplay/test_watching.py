import re
import shutil
import threading
from contextlib import contextmanager

import pytest

import workbench as wb
from tests.autoplay.desk import drawn
from tests.display import until
from tests.viewer.pictures import reading_of
from workbench.autoplay.session import Session
from workbench.autoplay.watching import Listing, Watcher
from workbench.wordhunt import Board

pytestmark = pytest.mark.slow

BOARD, OTHER = Board.parse("pers latg sine ters"), Board.parse("dtio fors npat lfin")


@contextmanager
def watching(follow):
    """The session, and the boards solved so far."""
    session, solved = Session(), []
    watcher = Watcher(session, None, Listing(), on_board=lambda: solved.append(session.status.reading.board))
    thread = threading.Thread(target=follow, args=[watcher])
    thread.start()
    try:
        yield session, solved
    finally:
        session.stop()
        thread.join()


def test_it_solves_once_for_each_new_board_wherever_it_is_and_not_for_a_swipe(desk):
    desk.show(BOARD)
    with watching(Watcher.follow_screen) as (session, solved):
        until(lambda: solved)
        first = session.status.reading
        desk.show(BOARD, path=wb.wordhunt.solve(BOARD)[0].path)
        until(lambda: session.status.reading is not first)
        desk.clear()
        desk.show(OTHER, 100, 100)
        until(lambda: OTHER in solved)
    assert solved == [BOARD, OTHER] and not desk.swipes


def test_it_solves_the_newest_screenshot_and_each_that_lands_and_outlives_a_bad_one(tmp_path):
    shutil.copy(wb.sample_picture("wordhunt"), tmp_path / "first.PNG")
    (tmp_path / "notes.txt").write_text("no picture")
    with watching(lambda watcher: watcher.follow_folder(tmp_path)) as (session, solved):
        until(lambda: solved)
        (tmp_path / "broken.png").write_bytes(b"\x89PNG")
        until(lambda: "broken.png" in session.log[-1])
        shutil.copy(wb.sample_picture("spellcast"), tmp_path / ".draft.png")
        (tmp_path / ".draft.png").rename(tmp_path / "Screenshot 9.41\u202fAM.png")
        until(lambda: len(solved) > 1)
    assert [board.game for board in solved] == ["wordhunt", "spellcast"]


def test_it_names_the_rules_and_the_language_and_says_when_the_rules_are_a_guess():
    def said(reading, **how):
        (watcher := Watcher(session := Session(), None, Listing())).solve(reading)
        watcher.change(Listing(**how))
        return session.status.doing

    unknown = reading_of(BOARD)
    assert said(reading_of(BOARD, ("wordblitz",), "fr")).endswith("Rules: Word Blitz, in French.")
    assert said(unknown).endswith("Rules: Boggle (a guess), in English.")
    assert said(unknown, rules="ruzzle", language="es").endswith("Rules: Ruzzle, in Spanish.")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(wb.InputError, match="nowhere"):
        Watcher(Session(), None, Listing()).follow_folder(tmp_path / "nowhere")


@pytest.fixture
def watch(cli, monkeypatch):
    """What `workbench watch` prints for one board."""

    def run(*options, board=BOARD):
        reading = wb.read_board(drawn(board, 1), board.game)
        monkeypatch.setattr(Watcher, "follow_screen", lambda self: self.solve(reading))
        return cli("watch", *options).out

    return run


def test_the_command_lists_as_many_spellcast_words_as_are_asked_for(watch):
    board = wb.spellcast.Board.parse("nnlro atfoo uidsj arraw teony")
    listed = [line.split()[0] for line in watch("--limit", 30, board=board).strip().splitlines()[1:]]
    assert listed == list(wb.spellcast.solve(board, limit=30).words)


def test_the_command_marks_obscure_words_hides_them_and_groups_families(watch):
    plays = wb.solve(BOARD)
    obscure = next(play.word for play in plays if play.obscure)
    assert re.search(f"^{obscure} .*obscure$", watch(), re.M) and obscure not in watch("--common").split()
    family = " ".join(play.word + "†" * play.obscure for play in plays.families()[0])
    assert watch("--families", "--limit", 1).strip().endswith(family)


def test_the_command_takes_rules_and_a_language(watch):
    best = wb.solve(BOARD, rules="boggle", language="es")[0]
    assert watch("--rules", "boggle", "--language", "es").splitlines()[1].split()[:2] == [
        best.word,
        str(best.score),
    ]
