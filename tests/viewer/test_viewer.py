"""The viewer's Python side, driven by the actions that its page sends."""

import io
import threading
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import workbench as wb
from tests.page import act, request, state, still, wait
from tests.viewer.pictures import picture_of, reading_of
from workbench import spellcast, wordhunt
from workbench.lexicon import define, edits
from workbench.training import TileSet
from workbench.ui.upload import MAX_UPLOAD_BYTES
from workbench.viewer import page
from workbench.viewer.solvers import RulesSolver
from workbench.vision import Profile
from workbench.vision.profiles import saved_profiles

SAMPLE = "WORA GDEN AMTS PILE"
REAL_GAME = "NNLRO ATFOO UIDSJ ARRAW TEONY"


def upload(viewer, content, piece=20_000):
    for offset in range(0, len(content) or 1, piece):
        act(viewer, "upload", offset=offset, size=len(content), files=[content[offset : offset + piece]])
    wait(viewer)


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
    assert (viewer.board, viewer.plays, len(state(viewer, "_board")["tiles"])) == (None, None, 25)
    blank, solved, other = map(still, [viewer, wb.BoardViewer("to ol"), wb.BoardViewer("to ol", ["lot"])])
    words = np.s_[52:, -240:]
    assert len(np.unique(blank[words])) == 1 and (solved[words] != other[words]).any()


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
    act(viewer, "type", text="abc d3f")
    assert "'3'" in viewer.message["text"]
    for content in (b"", b"just text"):
        upload(viewer, content)
        assert "This file is not a picture" in viewer.message["text"]
    act(viewer, "upload", offset=0, size=MAX_UPLOAD_BYTES + 1, files=[b"x"])
    assert "large" in viewer.message["text"]
    act(viewer, "upload", offset=50, size=60, files=[b"x" * 10])
    assert "lost" in viewer.message["text"]
    assert "TOOL" in viewer.plays


def test_a_picture_arrives_in_pieces_even_after_a_broken_upload():
    viewer = wb.BoardViewer()
    act(viewer, "upload", offset=0, size=99, files=[b"half"])
    upload(viewer, wb.sample_picture("spellcast").read_bytes())
    assert (str(viewer.board), viewer.board.dl) == ("MOVET ARICH LYGUA PZESD ONTIW", {(1, 3)})
    assert [name for name, _ in state(viewer, "_reading")["stages"]] == [
        "Picture",
        "Black and white",
        "Tiles",
    ]


@pytest.mark.parametrize("game", ["wordhunt", "spellcast"])
def test_obscure_words_are_marked_and_can_be_hidden(game):
    viewer = wb.BoardViewer(REAL_GAME, game=game)
    wait(viewer)
    assert any(play["obscure"] for play in state(viewer, "_words")["plays"])
    act(viewer, "set", name="common", value=True)
    assert len(viewer.plays) >= 50 and not any(play.obscure for play in viewer.plays)


def test_advice_follows_the_round_and_the_gems():
    viewer = wb.BoardViewer(REAL_GAME, round=5, gems=9)
    assert viewer.advice == spellcast.advise(REAL_GAME, round=5, gems=9)
    assert state(viewer, "_shown_advice")["reason"] == viewer.advice.reason
    act(viewer, "set", name="round", value=None)
    assert (viewer.advice, state(viewer, "_shown_advice")) == (None, {})


def test_a_refused_word_stays_out_of_that_game_until_it_is_put_back():
    act(wb.BoardViewer("to ol"), "remove", word="TOOL")
    viewer = wb.BoardViewer("to ol")
    assert "TOOL" not in viewer.plays and state(viewer, "_removed") == ["TOOL"]
    assert "TOOL" in wb.BoardViewer("to ol", game="spellcast").plays
    act(viewer, "put_back", word="TOOL")
    assert "TOOL" in viewer.plays and not edits.in_force()


@pytest.mark.parametrize(
    ("part", "board"),
    [("tile", "WZRA ZDEN AMTS PILE"), ("row", "WORA ZDEN AMTS PILE"), ("column", "WZRA GDEN AMTS PILE")],
)
def test_reading_again_replaces_only_those_tiles(reading, part, board):
    viewer = wb.BoardViewer(reading)
    for cell in ([0, 0], [0, 1], [1, 0]):
        act(viewer, "correct", cell=cell, what="tile", to="z")
    act(viewer, "reread", cell=[0, 0], part=part)
    assert str(viewer.board) == board and "A1" in viewer.message["text"]


def test_a_covered_tile_is_flagged_and_its_correction_can_be_kept_as_a_label(reading):
    picture = reading.picture.copy()
    x, y = map(int, reading.lattice.centre((1, 1)))
    picture[y - 70 : y + 70, x - 70 : x + 70] = (40, 110, 230)
    viewer = wb.BoardViewer(picture)
    assert [tile["name"] for tile in state(viewer, "_board")["tiles"] if tile["doubtful"]] == ["B2"]
    assert state(viewer, "_reading")["crops"]["B2"][1].endswith("but partly covered")
    assert state(viewer, "_reading")["crops"]["D4"][1].endswith("% sure")
    act(viewer, "correct", cell=[1, 1], what="tile", to="d")
    assert "wb-doubt" not in state(viewer, "_board")["picture"]
    act(viewer, "keep_labels")
    assert [(tile.cell, tile.letter) for tile in TileSet()] == [((1, 1), "D")]


def test_the_user_chooses_between_two_boards():
    boards = ["DTIO FORS NPAT LFIN", SAMPLE]
    viewer = wb.BoardViewer(np.hstack([picture_of(wordhunt.Board.parse(b), 120) for b in boards]))
    first = str(viewer.board)
    act(viewer, "candidate", number=1)
    assert sorted([first, str(viewer.board)]) == boards
    assert [choice["chosen"] for choice in state(viewer, "_reading")["candidates"]] == [False, True]


def test_a_picture_with_no_board_leaves_the_board_until_its_corners_are_marked():
    viewer = wb.BoardViewer("to ol")
    viewer.show(picture_of(wordhunt.Board.parse(SAMPLE), 0, own_mark=True))
    assert "TOOL" in viewer.plays and "own drawing" in state(viewer, "_marking")["prompt"]
    act(viewer, "corners", corners=[[67, 67], [68, 68]], shape=["####"] * 4, game="wordhunt")
    wait(viewer)
    assert "don't surround" in viewer.message["text"] and state(viewer, "_marking")
    act(viewer, "corners", corners=[[67, 67], [355, 355]], shape=["####"] * 4, game="wordhunt")
    assert str(viewer.board) == SAMPLE and not state(viewer, "_marking")


def test_it_asks_for_the_corners_of_a_first_picture_with_no_board_though_rules_are_given():
    assert state(wb.BoardViewer(np.full((99, 99, 3), 200, np.uint8), rules="boggle"), "_marking")


def test_removals_are_undone_in_their_turn_and_all_are_listed():
    viewer = wb.BoardViewer(SAMPLE)
    words = viewer.plays.words[:8]
    for word in words:
        act(viewer, "remove", word=word)
    assert state(viewer, "_removed") == list(reversed(words))
    act(viewer, "correct", cell=[0, 0], what="tile", to="z")
    act(viewer, "undo")
    act(viewer, "undo")
    assert (str(viewer.board), viewer.plays[0].word) == (SAMPLE, words[-1])
    assert viewer.message["text"] == f"{words[-1]} put back in Word Hunt."
    act(viewer, "redo")
    assert words[-1] not in viewer.plays
    edits.put_back(words[0], "wordhunt")
    assert viewer.plays[0].word == words[0]


def test_a_letter_that_the_language_lacks_is_named_and_words_are_removed_from_the_chosen_language():
    viewer = wb.BoardViewer("añ os", rules="boggle")
    assert viewer.plays is None and "Ñ is not a letter in English" in viewer.message["text"]
    assert "Spanish (es)" in viewer.message["text"]
    assert request(viewer, "definition", word="TOOL") == define("tool")
    act(viewer, "language", name="es")
    assert "AÑOS" in viewer.plays and request(viewer, "definition", word="TOOL") == ""
    assert [menu["value"] for menu in state(viewer, "_menus")] == ["boggle", "es"]
    act(viewer, "remove", word="AÑOS")
    assert edits.in_force(language="es") == [edits.Edit("AÑOS", False, "boggle")] and not edits.in_force()


def test_a_single_row_is_solved_in_a_language_that_has_no_x():
    assert wb.BoardViewer("żab", ["żab"], language="pl", rules="anagrams").plays.words == ("ŻAB",)


def test_a_language_with_no_list_is_shown_and_has_a_way_out():
    finnish = reading_of("TÄLO KISA NUMI OPEL", language="fi")
    viewer = wb.BoardViewer(finnish)
    assert viewer.plays is None and 'lexicon="words.txt", language="fi"' in viewer.message["text"]
    assert state(viewer, "_menus")[1]["value"] == "fi"
    act(viewer, "language", name="de")
    assert viewer.plays and not viewer.message
    viewer = wb.BoardViewer(lexicon=["täi"], language="fi")
    viewer.show(finnish)
    assert viewer.plays.words == ("TÄI",)
    assert "Russian (ru)" in wb.BoardViewer("до ма").message["text"]


def test_the_language_is_always_shown():
    def offered(**options):
        return [choice["text"] for choice in state(wb.BoardViewer(**options), "_menus")[1]["choices"]]

    assert offered(game="spellcast") == ["English"]
    assert offered(lexicon=["año"], language="es") == ["Spanish (your list)"]
    english, spanish = (still(wb.BoardViewer("to ol", ["lot"], language=code)) for code in ("en", "es"))
    assert (english[-28:] != spanish[-28:]).any()


def test_the_likeliest_games_are_offered_until_the_next_board():
    viewer = wb.BoardViewer(reading_of(SAMPLE, ("boggle", "wordament")))
    offered = [("boggle", "Boggle"), ("wordament", "Wordament")]
    assert state(viewer, "_board")["games"] == {"offered": offered, "chosen": "boggle", "isGuess": True}
    act(viewer, "rules", name="wordament")
    assert state(viewer, "_board")["games"] == {"offered": offered, "chosen": "wordament", "isGuess": False}
    act(viewer, "type", text="to ol")
    assert not state(viewer, "_board")["games"]["offered"]


def test_a_picture_s_notes_leave_the_guess_to_the_buttons():
    shown = state(wb.BoardViewer(picture_of(wb.Board.parse(SAMPLE))[:, ::-1]), "_board")
    assert shown["games"]["isGuess"] and ["mirrored" in note for note in shown["notes"]] == [True]


def test_a_value_is_set_taken_off_and_undone():
    def shown():
        return state(viewer, "_board")["tiles"][0]["value"], viewer.plays.breakdown("cat")

    viewer = wb.BoardViewer("ca ts", rules="ruzzle")
    act(viewer, "correct", cell=[0, 0], what="value", to=0)
    assert shown() == (0, "0 + 1 + 1")
    act(viewer, "correct", cell=[0, 0], what="value", to=None)
    assert shown() == (4, "4 + 1 + 1")
    act(viewer, "undo")
    act(viewer, "correct", cell=[0, 0], what="value", to=-1)
    assert shown() == (0, "0 + 1 + 1") and "from 0 to 999" in viewer.message["text"]


def test_of_too_many_words_the_page_gets_the_best_and_the_filter_reaches_the_rest(monkeypatch):
    monkeypatch.setattr(page, "MOST_LISTED", 5)
    viewer = wb.BoardViewer(SAMPLE)
    plays, shown = viewer.plays, state(viewer, "_words")
    assert [play["word"] for play in shown["plays"]] == list(plays.words[:5])
    assert (shown["count"], shown["total"], sum(map(len, shown["families"]))) == (len(plays), plays.total, 5)
    act(viewer, "filter", text=" pile")
    matching = [word for word in plays.words if "PILE" in word]
    assert [play["word"] for play in state(viewer, "_words")["plays"]] == matching[:5] != []


def test_the_list_is_held_to_picked_tiles_until_the_next_board():
    viewer = wb.BoardViewer("ca. tsx", ["cat", "cats", "sac", "sax"])
    for cell in ([0, 0], [1, 1], [0, 2], [1, 2], [1, 2]):
        act(viewer, "pick", cell=cell)
    assert state(viewer, "_board")["through"] == ["A1", "B2"] and viewer.plays.words == ("CATS", "SAC")
    assert state(viewer, "_board")["picture"].count("wb-picked") == 2
    act(viewer, "pick")
    assert len(viewer.plays) == 4
    act(viewer, "undo")
    act(viewer, "correct", cell=[1, 1], what="tile", to=".")
    assert viewer.plays.words == ("CAT",)
    act(viewer, "type", text="ca. tsx")
    assert len(viewer.plays) == 4


def test_spellcast_s_words_are_held_to_picked_tiles_that_are_not_frozen():
    board = spellcast.Board.parse("NNLRO ATFOO UIDSJ ARRAW TEONY", frozen="A1")
    viewer = wb.BoardViewer(board, swaps=1, limit=5)
    for cell in ([0, 0], [2, 4]):
        act(viewer, "pick", cell=cell)
    assert list(viewer.plays) == list(spellcast.solve(board, swaps=1, through="E3"))
    assert state(viewer, "_board")["through"] == ["E3"]


def test_hints_count_what_is_left_and_spoil_nothing():
    def spoilt():
        wait(viewer)
        return [word for word in words if word in str(viewer.get_state())]

    words = ["CAST", "SCAT", "ACTS"]
    viewer = wb.BoardViewer("ca ts", words, rules="squaredle")
    assert not spoilt()
    act(viewer, "found", text="cast dog")
    wait(viewer)
    hints = state(viewer, "_words")["hints"]
    assert [sum(left) for _, left in hints["byLength"]] == [2] and "DOG" in hints["caption"]
    assert {letter: sum(left) for letter, left in hints["byLetter"]} == {"A": 1, "C": 0, "S": 1}
    act(viewer, "hints", shown=False)
    assert spoilt() == words
    act(viewer, "type", text="sc at")
    assert not spoilt() and state(viewer, "_words")["hints"]["found"] == ""
    one, other = (still(wb.BoardViewer("ca ts", [word], rules="squaredle")) for word in ("cast", "acts"))
    assert (one == other).all() and (one != still(wb.BoardViewer("ca ts", ["cat"], rules="squaredle"))).any()


def test_any_rules_file_can_open_in_hints(tmp_path):
    (rules := tmp_path / "mine.toml").write_text("hints_first = true\npoints = { 3 = 1 }")
    viewer = wb.BoardViewer("ca ts", rules=rules)
    assert state(viewer, "_board")["showsHints"]
    act(viewer, "rules", name="boggle")
    assert not state(viewer, "_board")["showsHints"]


def test_a_user_s_game_is_offered_by_name_and_keeps_its_rules_and_its_labels(reading):
    Profile.of(reading, "Tile Town!").save()
    viewer = wb.BoardViewer(reading)
    assert [choice["text"] for choice in state(viewer, "_menus")[-1]["choices"]] == ["none", "Tile Town!"]
    act(viewer, "start_marking")
    assert "Tile Town! 4×4" in [board["title"] for board in state(viewer, "_marking")["boards"]]
    act(viewer, "corners", corners=reading.lattice.corner_tiles, shape=["####"] * 4, game="tiletown")
    assert viewer.reading.title == "Tile Town!"
    act(viewer, "rules", name="ruzzle")
    assert saved_profiles()["tiletown"].rules == "ruzzle"
    act(viewer, "correct", cell=[0, 0], what="tile", to="ch")
    act(viewer, "correct", cell=[0, 0], what="mark", to="tw")
    act(viewer, "keep_labels")
    assert [(tile.game, tile.letter, set(tile.marks)) for tile in TileSet()] == [("tiletown", "CH", {"tw"})]
    other = wb.BoardViewer(reading)
    act(other, "own_game", name="tiletown")
    assert (other.reading.title, other.plays.rules.name) == ("Tile Town!", "ruzzle")
    lost = replace(other.reading, profile=replace(other.reading.profile, rules="gone.toml"))
    act(other, "own_game", name="")
    assert (other.reading.title, other.plays.rules.name) == ("Word Hunt", "wordhunt")
    typed = wb.BoardViewer("to ol", game="wordhunt")
    act(typed, "own_game", name="tiletown")
    assert typed.plays.rules.name == "ruzzle"
    assert state(wb.BoardViewer(lost), "_board")["games"]["offered"] == [("boggle", "Boggle")]


def test_a_recording_is_read_though_it_opens_with_no_board():
    board = Image.fromarray(picture_of(wordhunt.Board.parse(SAMPLE)))
    frames = [Image.new("RGB", board.size, (shade, 90, 60)) for shade in (0, 25, 50)]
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
    gate, solve = threading.Event(), RulesSolver.solve
    gate.set()
    monkeypatch.setattr(RulesSolver, "solve", lambda *arguments: gate.wait() and solve(*arguments))
    yield gate
    gate.set()


def test_during_a_slow_search_the_old_words_are_gone_and_the_latest_edit_wins(gate):
    viewer = wb.BoardViewer("to ol")
    wait(viewer)
    gate.clear()
    for letter in "cpf":
        act(viewer, "correct", cell=[0, 0], what="tile", to=letter)
    assert state(viewer, "_words") == {} and "Finding" in state(viewer, "_work")["label"]
    gate.set()
    assert viewer.plays.words == wordhunt.solve("fo ol").words and not state(viewer, "_work")


def test_stop_gives_up_on_a_slow_search(gate):
    gate.clear()
    viewer = wb.BoardViewer()
    act(viewer, "type", text="to ol")
    act(viewer, "stop")
    assert (viewer.plays, state(viewer, "_work"), viewer.message["text"]) == (None, {}, "Stopped.")
    gate.set()
    act(viewer, "solve")
    assert "TOOL" in viewer.plays
