"""The viewer's Python side, driven by the actions that its page sends."""

import io
import threading

import numpy as np
import pytest
from PIL import Image

import workbench as wb
from workbench import spellcast, wordhunt
from workbench.grid.draw.board import draw_board
from workbench.lexicon import edits
from workbench.training import TileSet
from workbench.viewer import sources
from workbench.viewer.options import Options

SAMPLE = "WORA GDEN AMTS PILE"
REAL_GAME = "NNLRO ATFOO UIDSJ ARRAW TEONY"


def pixels(board, own_mark=False):
    drawn = draw_board(wordhunt.Board.parse(board), own_mark=own_mark).to_png(1.5)
    return np.asarray(Image.open(io.BytesIO(drawn)).convert("RGB"))


def upload(viewer, content, piece=20_000):
    for offset in range(0, len(content) or 1, piece):
        viewer._act("upload", offset=offset, size=len(content), files=[content[offset : offset + piece]])
    viewer._wait()


@pytest.fixture(scope="module")
def reading():
    return wb.read_board(wb.sample_picture())


def test_it_takes_a_picture_a_reading_a_board_or_letters(reading):
    path = wb.sample_picture()
    given = [path, str(path), path.read_bytes(), reading, reading.board, SAMPLE.lower(), SAMPLE.split()]
    for source in given:
        assert wb.BoardViewer(source).plays.words == wordhunt.solve(SAMPLE).words


def test_with_nothing_it_has_blank_tiles_and_a_still_picture():
    viewer = wb.BoardViewer(game="SpellCast")
    assert (viewer.board, viewer.plays, len(viewer._board["tiles"])) == (None, None, 25)
    assert "image/png" in viewer._repr_mimebundle_()[0]
    assert "TOOL" in wb.BoardViewer("to ol")._still()


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("abcdefghijklmno", {}, "15 letters"),
        ("absent.png", {}, "absent.png"),
        (7, {}, "not int"),
        (None, {"game": "hangman"}, "not a game with a board"),
        (None, {"swaps": 4}, "swaps"),
        (None, {"round": 6}, "round"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(source, options, cause):
    with pytest.raises(wb.InputError, match=cause):
        wb.BoardViewer(source, **options)


def test_mistyped_letters_and_bad_files_leave_the_board_as_it_was():
    viewer = wb.BoardViewer("to ol")
    viewer._act("type", text="abc d3f")
    assert "'3'" in viewer.message["text"]
    for content in (b"", b"just text"):
        upload(viewer, content)
        assert "This file is not a picture" in viewer.message["text"]
    viewer._act("upload", offset=0, size=sources.MAX_UPLOAD_BYTES + 1, files=[b"x"])
    assert "large" in viewer.message["text"]
    viewer._act("upload", offset=50, size=60, files=[b"x" * 10])
    assert "lost" in viewer.message["text"]
    assert "TOOL" in viewer.plays


def test_a_picture_arrives_in_pieces_even_after_a_broken_upload():
    viewer = wb.BoardViewer()
    viewer._act("upload", offset=0, size=99, files=[b"half"])
    upload(viewer, wb.sample_picture("spellcast").read_bytes())
    assert (str(viewer.board), viewer.board.dl) == ("MOVET ARICH LYGUA PZESD ONTIW", {(1, 3)})
    assert [name for name, _ in viewer._reading["stages"]] == ["Picture", "Black and white", "Tiles"]


def test_edits_clearing_and_new_boards_can_all_be_undone_and_redone():
    viewer = wb.BoardViewer("to ol")
    viewer._act("letter", cell=[0, 0], letter="c")
    assert "COOL" in viewer.plays and "TOOL" not in viewer.plays
    viewer._act("clear")
    assert (viewer.board, viewer._words) == (None, {})
    viewer._act("type", text="ca ts")
    boards = []
    for action in ["undo"] * 4 + ["redo"]:
        viewer._act(action)
        boards.append(str(viewer.board))
    assert boards == ["None", "CO OL", "TO OL", "TO OL", "CO OL"]


def test_undo_keeps_two_pictures_in_memory_and_no_more(reading):
    viewer = wb.BoardViewer()
    for _ in range(4):
        viewer.show(reading.reread(["A1"]))
        viewer._act("letter", cell=[0, 0], letter="z")
    drafts = [*viewer._history.past, viewer._draft]
    assert len({id(draft.reading) for draft in drafts}) == 2


def test_blank_tiles_and_holes_are_on_no_path():
    viewer = wb.BoardViewer(lexicon=["cat", "cats", "cast", "tat", "acts"])
    for column, letter in enumerate("cats"):
        viewer._act("letter", cell=[0, column], letter=letter)
    assert viewer.plays.words == ("CATS", "CAT")
    viewer._act("letter", cell=[0, 1], letter=".")
    assert not viewer.plays
    alone = wb.BoardViewer("a. ..")
    alone._act("letter", cell=[0, 0], letter=".")
    assert "last one" in alone.message["text"] and str(alone.board) == "A. .."


def test_word_hunt_s_switches():
    viewer = wb.BoardViewer("qi te")
    assert "QUIT" not in viewer.plays
    viewer._act("switch", qu=True, min_length=4)
    assert viewer.plays.words == wordhunt.solve("qi te", qu=True, min_length=4).words
    assert "QUIT" in wb.BoardViewer(wordhunt.Board.parse("qi te", qu=True)).plays


@pytest.mark.parametrize("game", ["wordhunt", "spellcast"])
def test_obscure_words_are_marked_and_can_be_hidden(game):
    viewer = wb.BoardViewer(REAL_GAME, game=game)
    viewer._wait()
    assert any(play["obscure"] for play in viewer._words["plays"])
    viewer._act("switch", common=True)
    assert len(viewer.plays) >= 50 and not any(play.obscure for play in viewer.plays)


def test_every_spellcast_mark_changes_the_results_and_outlasts_a_change_of_game():
    viewer = wb.BoardViewer(REAL_GAME, ["onwards"], game="spellcast")
    for cell, mark in [("E4", "dl"), ("C3", "dl"), ("D3", "dl"), ("D3", "tl")]:
        viewer._act("mark", cell=wb.Cell.parse(cell), mark=mark)
    assert viewer.plays[0].score == 38
    viewer._act("mark", cell=[3, 4], mark="x2")
    viewer._act("mark", cell=[3, 4], mark="gems")
    viewer._act("game", game="wordhunt")
    assert viewer.plays[0].score == 1800
    viewer._act("game", game="spellcast")
    assert (viewer.plays[0].score, viewer.plays[0].gems_gained) == (66, 1)
    viewer._act("mark", cell=[3, 4], mark="frozen")
    assert not viewer.plays
    viewer._act("switch", swaps=3)
    assert viewer.plays[0].swaps


def test_advice_follows_the_round_and_the_gems():
    viewer = wb.BoardViewer(REAL_GAME, round=5, gems=9)
    assert viewer.advice == spellcast.advise(REAL_GAME, round=5, gems=9)
    assert viewer._counsel["reason"] == viewer.advice.reason
    viewer._act("switch", round=None)
    assert (viewer.advice, viewer._counsel) == (None, {})


def test_a_refused_word_stays_out_of_that_game_until_it_is_put_back():
    wb.BoardViewer("to ol")._act("remove", word="TOOL")
    viewer = wb.BoardViewer("to ol")
    assert "TOOL" not in viewer.plays and viewer._removed == ["TOOL"]
    assert "TOOL" in wb.BoardViewer("to ol", game="spellcast").plays
    viewer._act("put_back", word="TOOL")
    assert "TOOL" in viewer.plays and not edits.in_force()


@pytest.mark.parametrize(
    ("part", "board"),
    [("tile", "WZRA ZDEN AMTS PILE"), ("row", "WORA ZDEN AMTS PILE"), ("column", "WZRA GDEN AMTS PILE")],
)
def test_reading_again_replaces_only_those_tiles(reading, part, board):
    viewer = wb.BoardViewer(reading)
    for cell in ([0, 0], [0, 1], [1, 0]):
        viewer._act("letter", cell=cell, letter="z")
    viewer._act("reread", cell=[0, 0], part=part)
    assert str(viewer.board) == board and "A1" in viewer.message["text"]


def test_a_covered_tile_is_flagged_and_its_correction_can_be_kept_as_a_label(reading):
    picture = reading.picture.copy()
    x, y = map(int, reading.lattice.centre((1, 1)))
    picture[y - 70 : y + 70, x - 70 : x + 70] = (40, 110, 230)
    viewer = wb.BoardViewer(picture)
    assert [tile["name"] for tile in viewer._board["tiles"] if tile["doubtful"]] == ["B2"]
    assert viewer._reading["crops"]["B2"][1].endswith("but partly covered")
    assert viewer._reading["crops"]["D4"][1].endswith("% sure")
    viewer._act("letter", cell=[1, 1], letter="d")
    assert "wb-doubt" not in viewer._board["picture"]
    viewer._act("keep_labels")
    assert [(tile.cell, tile.letter) for tile in TileSet()] == [((1, 1), "D")]


def test_the_user_chooses_between_two_boards():
    boards = ["DTIO FORS NPAT LFIN", SAMPLE]
    viewer = wb.BoardViewer(np.hstack([np.pad(pixels(b), [(120, 120), (120, 120), (0, 0)]) for b in boards]))
    first = str(viewer.board)
    viewer._act("choose", number=1)
    assert sorted([first, str(viewer.board)]) == boards
    assert [choice["chosen"] for choice in viewer._reading["choices"]] == [False, True]


def test_our_own_drawing_is_no_board_until_its_corners_are_marked():
    viewer = wb.BoardViewer("to ol")
    viewer.show(pixels(SAMPLE, own_mark=True))
    assert viewer.board is None and "own drawing" in viewer._marking["reason"]
    viewer._act("corners", corners=[[67, 67], [68, 68]], shape=["####"] * 4, game="wordhunt")
    viewer._wait()
    assert "don't surround" in viewer.message["text"] and viewer._marking
    viewer._act("corners", corners=[[67, 67], [355, 355]], shape=["####"] * 4, game="wordhunt")
    assert str(viewer.board) == SAMPLE and not viewer._marking


@pytest.fixture
def gate(monkeypatch):
    """Clear it to hold up every search."""
    gate, solve = threading.Event(), Options.solve
    gate.set()
    monkeypatch.setattr(Options, "solve", lambda *arguments: gate.wait() and solve(*arguments))
    yield gate
    gate.set()


def test_during_a_slow_search_the_old_words_are_gone_and_the_latest_edit_wins(gate):
    viewer = wb.BoardViewer("to ol")
    viewer._wait()
    gate.clear()
    for letter in "cpf":
        viewer._act("letter", cell=[0, 0], letter=letter)
    assert viewer._words == {} and "Finding" in viewer._work["label"]
    gate.set()
    assert viewer.plays.words == wordhunt.solve("fo ol").words and not viewer._work


def test_stop_gives_up_on_a_slow_search(gate):
    gate.clear()
    viewer = wb.BoardViewer()
    viewer._act("type", text="to ol")
    viewer._act("stop")
    gate.set()
    viewer._pool.submit(int).result()
    assert (viewer.plays, viewer._work, viewer.message["text"]) == (None, {}, "Stopped.")
