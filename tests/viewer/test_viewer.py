"""The viewer's Python side, driven by the actions that its page sends."""

import io
import threading
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import workbench as wb
from workbench import spellcast, wordhunt
from workbench.grid.draw.board import draw_board
from workbench.lexicon import edits
from workbench.training import TileSet
from workbench.viewer.viewing import RulesViewing
from workbench.vision import Profile
from workbench.vision.profiles import saved_profiles, set_rules
from workbench.vision.widgets.upload import MAX_UPLOAD_BYTES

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
        (7, {}, "int is not a picture"),
        (None, {"game": "hangman"}, "not a game with a board"),
        (None, {"swaps": 4}, "swaps"),
        (None, {"round": 6}, "round"),
        (None, {"rules": "chess"}, "names no rules"),
        (None, {"language": "xx"}, "not a known language"),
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
    viewer._act("upload", offset=0, size=MAX_UPLOAD_BYTES + 1, files=[b"x"])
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
    viewer._act("tile", cell=[0, 0], text="c")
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
        viewer._act("tile", cell=[0, 0], text="z")
    drafts = [*viewer._history.past, viewer._draft]
    assert len({id(draft.reading) for draft in drafts}) == 2


def test_blank_tiles_and_holes_are_on_no_path():
    viewer = wb.BoardViewer(lexicon=["cat", "cats", "cast", "tat", "acts"])
    for column, letter in enumerate("cats"):
        viewer._act("tile", cell=[0, column], text=letter)
    assert viewer.plays.words == ("CATS", "CAT")
    viewer._act("tile", cell=[0, 1], text=".")
    assert not viewer.plays
    alone = wb.BoardViewer("a. ..")
    alone._act("tile", cell=[0, 0], text=".")
    assert "last one" in alone.message["text"] and str(alone.board) == "A. .."


def test_word_hunt_s_switches():
    viewer = wb.BoardViewer("qi te")
    assert "QUIT" not in viewer.plays
    viewer._act("option", qu=True, min_length=4)
    assert viewer.plays.words == wordhunt.solve("qi te", qu=True, min_length=4).words
    assert "QUIT" in wb.BoardViewer(wordhunt.Board.parse("qi te", qu=True)).plays


@pytest.mark.parametrize("game", ["wordhunt", "spellcast"])
def test_obscure_words_are_marked_and_can_be_hidden(game):
    viewer = wb.BoardViewer(REAL_GAME, game=game)
    viewer._wait()
    assert any(play["obscure"] for play in viewer._words["plays"])
    viewer._act("option", common=True)
    assert len(viewer.plays) >= 50 and not any(play.obscure for play in viewer.plays)


def test_every_spellcast_mark_changes_the_results_and_outlasts_a_change_of_game():
    viewer = wb.BoardViewer(REAL_GAME, ["onwards"], game="spellcast")
    for cell, mark in [("E4", "dl"), ("C3", "dl"), ("D3", "dl"), ("D3", "tl")]:
        viewer._act("mark", cell=wb.Cell.parse(cell), mark=mark)
    assert viewer.plays[0].score == 38
    viewer._act("mark", cell=[3, 4], mark="x2")
    viewer._act("mark", cell=[3, 4], mark="gems")
    viewer._act("rules", name="wordhunt")
    assert viewer.plays[0].score == 1800
    viewer._act("rules", name="spellcast")
    assert (viewer.plays[0].score, viewer.plays[0].gems_gained) == (66, 1)
    viewer._act("mark", cell=[3, 4], mark="frozen")
    assert not viewer.plays
    viewer._act("option", swaps=3)
    assert viewer.plays[0].swaps


def test_advice_follows_the_round_and_the_gems():
    viewer = wb.BoardViewer(REAL_GAME, round=5, gems=9)
    assert viewer.advice == spellcast.advise(REAL_GAME, round=5, gems=9)
    assert viewer._shown_advice["reason"] == viewer.advice.reason
    viewer._act("option", round=None)
    assert (viewer.advice, viewer._shown_advice) == (None, {})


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
        viewer._act("tile", cell=cell, text="z")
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
    viewer._act("tile", cell=[1, 1], text="d")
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


def test_a_picture_with_no_board_leaves_the_board_until_its_corners_are_marked():
    viewer = wb.BoardViewer("to ol")
    viewer.show(pixels(SAMPLE, own_mark=True))
    assert "TOOL" in viewer.plays and "own drawing" in viewer._marking["prompt"]
    viewer._act("corners", corners=[[67, 67], [68, 68]], shape=["####"] * 4, game="wordhunt")
    viewer._wait()
    assert "don't surround" in viewer.message["text"] and viewer._marking
    viewer._act("corners", corners=[[67, 67], [355, 355]], shape=["####"] * 4, game="wordhunt")
    assert str(viewer.board) == SAMPLE and not viewer._marking


def test_it_asks_for_the_corners_of_a_first_picture_with_no_board_though_rules_are_given():
    assert wb.BoardViewer(np.full((99, 99, 3), 200, np.uint8), rules="boggle")._marking


def test_removals_are_undone_in_their_turn_and_all_are_listed():
    viewer = wb.BoardViewer(SAMPLE)
    words = viewer.plays.words[:8]
    for word in words:
        viewer._act("remove", word=word)
    assert viewer._removed == list(reversed(words))
    viewer._act("tile", cell=[0, 0], text="z")
    viewer._act("undo")
    viewer._act("undo")
    assert (str(viewer.board), viewer.plays[0].word) == (SAMPLE, words[-1])
    assert viewer.message["text"] == f"{words[-1]} put back in Word Hunt."
    viewer._act("redo")
    assert words[-1] not in viewer.plays
    edits.put_back(words[0], "wordhunt")
    assert viewer.plays[0].word == words[0]


def test_rules_and_language_are_remembered_but_arguments_come_first():
    viewer = wb.BoardViewer("qi te")
    viewer._act("rules", name="boggle")
    assert viewer.plays["QUIET"].score == 2
    assert wb.BoardViewer("qi te").plays.rules.name == "boggle"
    assert wb.BoardViewer("qi te", game="wordhunt").plays.rules.name == "wordhunt"
    assert isinstance(wb.BoardViewer(REAL_GAME, swaps=1).board, spellcast.Board)
    viewer._act("type", text="añ os")
    assert viewer.plays is None and "Ñ is not a letter in English" in viewer.message["text"]
    viewer._act("language", name="es")
    assert "AÑOS" in viewer.plays and "AÑOS" in wb.BoardViewer("añ os").plays
    viewer._act("remove", word="AÑOS")
    assert [edit.word for edit in edits.in_force("grid", "es")] == ["AÑOS"] and not edits.in_force()
    assert "TOOL" in wb.BoardViewer("to ol", language="en").plays
    assert "TOOL" in wb.BoardViewer("to ol", game="spellcast").plays


def test_a_user_s_rules_are_on_the_menu_and_a_slip_in_them_is_named(home, tmp_path):
    (home / "rules").mkdir()
    (home / "rules" / "slip.toml").write_text("shortist = 2")
    (home / "rules" / "mine.toml").write_text('title = "<b>Mine"\npoints = { 3 = 7 }')
    (elsewhere := tmp_path / "other.toml").write_text('title = "Other"\npoints = { 3 = 9 }')
    viewer = wb.BoardViewer("to ol", rules=elsewhere)
    names = {title: name for name, title in viewer._menus["rules"][0]}
    assert {"Word Hunt", "SpellCast", "Boggle", "<b>Mine", "slip", "Other"} <= set(names)
    viewer._act("rules", name=names["slip"])
    assert "shortist" in viewer.message["text"] and viewer.plays["TOOL"].score == 9
    viewer._act("rules", name=names["<b>Mine"])
    assert wb.BoardViewer("to ol").plays["TOOL"].score == 7
    (home / "rules" / "mine.toml").unlink()
    assert wb.BoardViewer("to ol").plays["TOOL"].score == 400


def test_a_board_brings_rules_that_count_its_bonuses_and_no_game_loses_its_tiles():
    board = wb.Board.parse("(qu)i t(-ing)", dw="A1")
    viewer = wb.BoardViewer(board, ["quit"])
    assert (viewer.board, viewer.plays[0].score) == (board, 28)
    viewer._act("rules", name="spellcast")
    assert "one letter" in viewer.message["text"] and viewer.board == board
    viewer._act("rules", name="wordhunt")
    assert (viewer.board.tiles, viewer.plays[0].score) == (board.tiles, 400)


def test_a_dealt_board_keeps_its_rules_and_language_in_and_out_of_the_viewer():
    board = wb.deal("boggle", language="es", seed=1)
    viewer = wb.BoardViewer(board)
    assert list(viewer.plays) == list(wb.solve(board)) == list(wb.solve(viewer.board))
    assert (viewer._menus["rules"][1], viewer._menus["language"][1]) == ("boggle", "es")
    viewer._act("language", name="en")
    viewer._act("type", text="qi te")
    assert "QUIET" in viewer.plays
    viewer.show(board)
    assert viewer._menus["language"][1] == "es"
    viewer._act("language", name="es")
    english = wb.deal("boggle", seed=1)
    assert list(wb.BoardViewer(english).plays) == list(wb.solve(english))
    assert wb.BoardViewer(board, language="en")._menus["language"][1] == "en"


def test_guessed_rules_are_shown_as_a_guess_and_the_user_s_choice_is_kept_for_the_like(reading):
    guessed = replace(reading, game="grid", _guessed_rules="boggle", notes=("Mirrored.", "Guess: Boggle."))
    viewer = wb.BoardViewer(guessed)
    assert (viewer.plays.rules.name, viewer._board["guess"]) == ("boggle", "Boggle")
    viewer._act("rules", name="wordament")
    assert (viewer._board["guess"], viewer._board["notes"]) == ("", ["Mirrored."])
    viewer._act("rules", name="spellcast")
    assert wb.BoardViewer(guessed).plays.rules.name == "wordament"
    assert wb.BoardViewer(replace(guessed, _guessed_rules="count")).plays.rules.name == "count"
    assert wb.BoardViewer(reading).plays.rules.name == "wordhunt"
    assert wb.BoardViewer(guessed, rules="ruzzle").plays.rules.name == "ruzzle"


def test_a_user_s_game_is_offered_by_name_and_keeps_its_rules_and_its_labels(reading):
    Profile.of(reading, "Tile Town!").save()
    viewer = wb.BoardViewer(reading)
    assert ("tiletown", "Tile Town!") in viewer._menus["own_game"][0]
    viewer._act("start_marking")
    assert "Tile Town! 4×4" in [board["title"] for board in viewer._marking["boards"]]
    viewer._act("corners", corners=reading.lattice.corner_tiles, shape=["####"] * 4, game="tiletown")
    assert viewer.reading.title == "Tile Town!"
    viewer._act("rules", name="ruzzle")
    assert saved_profiles()["tiletown"].rules == "ruzzle"
    viewer._act("tile", cell=[0, 0], text="ch")
    viewer._act("mark", cell=[0, 0], mark="tw")
    viewer._act("keep_labels")
    assert [(tile.game, tile.letter, set(tile.marks)) for tile in TileSet()] == [("tiletown", "CH", {"tw"})]
    other = wb.BoardViewer(reading)
    other._act("own_game", name="tiletown")
    assert (other.reading.title, other.plays.rules.name) == ("Tile Town!", "ruzzle")
    lost = replace(other.reading, profile=set_rules("tiletown", "gone.toml"))
    assert wb.BoardViewer(lost)._board["guess"] == "Boggle"


def test_a_recording_is_read_though_it_opens_with_no_board():
    board = Image.fromarray(np.pad(pixels(SAMPLE), [(60, 60), (60, 60), (0, 0)]))
    frames = [Image.new("RGB", board.size, (shade, 90, 60)) for shade in range(0, 60, 10)]
    file = io.BytesIO()
    frames[0].save(file, "gif", save_all=True, append_images=[*frames[1:], board], duration=500)
    viewer = wb.BoardViewer()
    upload(viewer, file.getvalue())
    assert str(viewer.board) == SAMPLE


def test_a_damaged_dictionary_is_reported(home):
    (home / "words.json").write_text("{")
    viewer = wb.BoardViewer("to ol")
    assert "TOOL" in viewer.plays and "words.json.damaged-1" in viewer.message["text"]


@pytest.fixture
def gate(monkeypatch):
    """Clear it to hold up every search."""
    gate, solve = threading.Event(), RulesViewing.solve
    gate.set()
    monkeypatch.setattr(RulesViewing, "solve", lambda *arguments: gate.wait() and solve(*arguments))
    yield gate
    gate.set()


def test_during_a_slow_search_the_old_words_are_gone_and_the_latest_edit_wins(gate):
    viewer = wb.BoardViewer("to ol")
    viewer._wait()
    gate.clear()
    for letter in "cpf":
        viewer._act("tile", cell=[0, 0], text=letter)
    assert viewer._words == {} and "Finding" in viewer._work["label"]
    gate.set()
    assert viewer.plays.words == wordhunt.solve("fo ol").words and not viewer._work


def test_stop_gives_up_on_a_slow_search(gate):
    gate.clear()
    viewer = wb.BoardViewer()
    viewer._act("type", text="to ol")
    viewer._act("stop")
    assert (viewer.plays, viewer._work, viewer.message["text"]) == (None, {}, "Stopped.")
    gate.set()
    viewer._act("option")
    assert "TOOL" in viewer.plays
