"""The viewer's board, rules and language, with no widget."""

import json
from dataclasses import replace

import pytest

import workbench as wb
from tests.viewer.pictures import reading_of
from workbench import wordhunt
from workbench.viewer.state import ViewerState

A1, B1 = wb.Cell.parse("A1"), wb.Cell.parse("B1")
WITH_Q = "SEQU ECNE PIQU TOOL"
BLITZ = wb.Board.parse("cats dogs tool nine", dw="A1").with_values([[9, 1, 1, 1]] + [[2] * 4] * 3)
REAL_GAME = "NNLRO ATFOO UIDSJ ARRAW TEONY"


def plays(state):
    return state.solver.solve(state.board)


@pytest.fixture(scope="module")
def reading():
    return wb.read_board(wb.sample_picture())


def test_edits_clearing_and_new_boards_can_all_be_undone_and_redone():
    state = ViewerState("to ol")
    state.edit(state.draft.with_tile(A1, "c"))
    state.edit(state.draft.cleared())
    state.open("ca ts")
    boards = []
    for step in [state.history.undo] * 4 + [state.history.redo]:
        step()
        boards.append(str(state.board))
    assert boards == ["None", "CO OL", "TO OL", "TO OL", "CO OL"]


def test_undo_keeps_two_pictures_in_memory_and_no_more(reading):
    state = ViewerState()
    for _ in range(4):
        state.open(replace(reading))
        state.edit(state.draft.with_tile(A1, "z"))
    assert len({id(draft.reading) for draft in [*state.history.past, state.draft]}) == 2


def test_blank_tiles_and_holes_are_on_no_path():
    state = ViewerState(None, ["cat", "cats", "cast", "tat", "acts"], rules="ruzzle")
    state.edit(state.draft.toggled(wb.Cell.parse("D4"), "tw"))
    for column, letter in enumerate("cats"):
        state.edit(state.draft.with_tile(wb.Cell(0, column), letter))
    assert state.board == wb.Board.parse("cats .... .... ....") and plays(state).words == ("CATS", "CAT")
    state.edit(state.draft.with_tile(B1, "."))
    assert not plays(state)
    with pytest.raises(wb.InputError, match="last one"):
        ViewerState("a. ..").draft.with_tile(A1, ".")


def test_the_qu_switch_goes_on_and_off():
    state = ViewerState("qi te")
    assert "QUIT" not in plays(state)
    state.set("qu", True)
    state.set("min_length", 4)
    assert plays(state).words == wordhunt.solve("qi te", qu=True, min_length=4).words
    assert "QUIT" in plays(ViewerState(state.board)) and "QUIT" in wb.solve(state.board)
    state.open("qui te")
    assert str(state.board) == "(QU)I TE"
    state.set("qu", False)
    assert str(state.board) == "QI TE"


@pytest.mark.parametrize("parse", [str, wb.Board.parse, wordhunt.Board.parse])
def test_a_plain_q_stays_plain_beside_a_qu_tile(parse):
    state = ViewerState(parse("(qu)it qat"), ["quit", "qat"])
    assert str(state.board) == "(QU)IT QAT" and plays(state).words == ("QUIT", "QAT")


def test_every_spellcast_mark_changes_the_results_and_outlasts_a_change_of_game():
    def mark(cell, name):
        state.edit(state.draft.toggled(wb.Cell.parse(cell), name))

    state = ViewerState(REAL_GAME, ["onwards"], game="spellcast")
    for cell, name in [("E4", "dl"), ("C3", "dl"), ("D3", "dl"), ("D3", "tl")]:
        mark(cell, name)
    assert plays(state)[0].score == 38
    mark("E4", "x2")
    mark("E4", "gem")
    state.choose_rules("wordhunt")
    assert plays(state)[0].score == 1800
    state.choose_rules("spellcast")
    assert (plays(state)[0].score, plays(state)[0].gems_gained) == (66, 1)
    mark("E4", "frozen")
    assert not plays(state)
    state.set("swaps", 3)
    assert plays(state)[0].swaps


def test_rules_and_language_are_remembered_but_arguments_come_first():
    state = ViewerState("qi te")
    state.choose_rules("boggle")
    assert plays(state)["QUIET"].score == 2
    assert plays(ViewerState("qi te")).rules.name == "boggle"
    assert plays(ViewerState("qi te", game="wordhunt")).rules.name == "wordhunt"
    assert ViewerState(REAL_GAME, swaps=1).board.game == "spellcast"
    state.choose_language("es")
    assert "AÑOS" in plays(ViewerState("añ os"))
    assert "TOOL" in plays(ViewerState("to ol", language="en"))
    assert "TOOL" in plays(ViewerState("to ol", game="spellcast"))


def test_a_language_outlasts_a_game_that_lacks_it_and_its_choice_can_be_undone():
    state = ViewerState("ca sa")
    state.choose_language("es")
    state.choose_rules("spellcast")
    assert state.solver.language.code == "en"
    state.choose_rules("boggle")
    assert state.solver.language.code == "es"
    for _ in range(3):
        state.history.undo()
    assert (state.solver.title, state.solver.language.code) == ("Word Hunt", "en")


def test_rules_bring_their_language_until_another_is_chosen(tmp_path):
    (rules := tmp_path / "mine.toml").write_text('language = "es"\npoints = { 3 = 7 }')
    state = ViewerState("to ol")
    state.choose_rules(str(rules))
    assert state.solver.language.code == "es"
    state.choose_language("en")
    state.open("ca ts")
    assert plays(state)["CATS"].score == 7


def test_what_the_release_remembered_is_used(home):
    (home / "rules").mkdir()
    (mine := home / "rules" / "mine.toml").write_text('title = "Mine"\npoints = { 3 = 7 }')
    stored = {"version": 1, "rules": str(mine), "language": "es", "instead": {"bigboggle": "count"}}
    (home / "viewer.json").write_text(json.dumps(stored))
    state = ViewerState("añ os")
    assert plays(state)["AÑOS"].score == 7 and list(state.rules_on_offer().values()).count("Mine") == 1


def test_a_user_s_rules_are_on_the_menu_and_a_mistake_in_them_is_named(home, tmp_path):
    (home / "rules").mkdir()
    (home / "rules" / "typo.toml").write_text("shortist = 2")
    (mine := home / "rules" / "mine.toml").write_text('title = "Mine"\npoints = { 3 = 7 }')
    (elsewhere := tmp_path / "other.toml").write_text('title = "Other"\npoints = { 3 = 9 }')
    state = ViewerState("to ol", rules=elsewhere)
    names = {title: name for name, title in state.rules_on_offer().items()}
    assert {"Word Hunt", "SpellCast", "Boggle", "Mine", "typo", "Other"} <= set(names)
    with pytest.raises(wb.InputError, match="shortist"):
        state.choose_rules(names["typo"])
    assert plays(state)["TOOL"].score == 9
    state.choose_rules(names["Mine"])
    assert plays(ViewerState("to ol"))["TOOL"].score == 7
    mine.write_text('title = "Mine"\npoints = { 3 = 8 }')
    state.choose_rules(names["Mine"])
    assert plays(state)["TOOL"].score == 8
    mine.unlink()
    assert plays(ViewerState("to ol"))["TOOL"].score == 400


def test_a_board_brings_rules_that_count_its_marks_and_no_game_loses_its_tiles():
    board = wb.Board.parse("(qu)i t(-ing)", dw="A1")
    state = ViewerState(board, ["quit"])
    assert (state.board, plays(state)[0].score) == (board, 28)
    with pytest.raises(wb.InputError, match="one letter"):
        state.choose_rules("spellcast")
    assert state.board == board
    state.choose_rules("wordhunt")
    assert (state.board.tiles, plays(state)[0].score) == (board.tiles, 400)
    assert ViewerState(wb.Board.parse("to ol", gems="A1")).solver.title == "SpellCast"
    assert ViewerState(wb.spellcast.Board.parse("to ol")).solver.title == "SpellCast"
    for plain in (wb.Board.parse("to ol"), wb.Board.parse("to ol", dw="A1")):
        assert plays(ViewerState(plain)) == wb.solve(plain)


def test_a_q_typed_on_a_dealt_board_follows_the_rules_in_use():
    state = ViewerState(wb.deal("boggle", seed=1))
    state.choose_rules("ruzzle")
    assert state.draft.with_tile(wb.grid.Cell(0, 0), "Q").board["A1"] == "Q"


def test_a_dealt_board_keeps_its_rules_and_language_in_and_out_of_the_viewer():
    board = wb.deal("boggle", language="es", seed=1)
    state = ViewerState(board)
    assert list(plays(state)) == list(wb.solve(board)) == list(wb.solve(state.board))
    state.choose_language("en")
    state.open("qi te")
    assert "QUIET" in plays(state)
    state.open(board)
    assert state.solver.language.code == "es"
    state.choose_language("es")
    english = wb.deal("boggle", seed=1)
    assert list(plays(ViewerState(english))) == list(wb.solve(english))
    assert ViewerState(board, language="en").solver.language.code == "en"


def test_a_word_list_is_read_in_the_language_of_the_board_as_solve_reads_it():
    board = wb.solve("añ os", rules="boggle", language="es").board
    assert plays(ViewerState(board, ["año"])).words == wb.solve(board, ["año"]).words == ("AÑO",)


def test_a_language_chosen_for_typed_letters_reaches_no_picture(reading):
    state = ViewerState("bä rt")
    state.choose_language("de")
    for each in (state, ViewerState()):
        each.open(reading)
        assert list(plays(each)) == list(wb.solve(reading))
        each.open("bä rt")
        assert each.solver.language.code == "de"


def test_a_picture_s_language_reaches_no_other_board_unless_the_user_chose_it():
    french = reading_of(WITH_Q, language="fr")
    state = ViewerState(french)
    assert list(plays(state)) == list(wb.solve(french, language="fr"))
    for source in ("to ol", wb.Board.parse("to ol"), reading_of(WITH_Q)):
        state.open(french)
        state.open(source)
        assert state.solver.language.code == "en"
    state.choose_language("es")
    state.history.undo()
    state.open("to ol")
    assert state.solver.language.code == "en"
    state.open(french)
    state.choose_language("es")
    state.open("añ os")
    assert (state.solver.language.code, ViewerState("to ol").solver.language.code) == ("es", "en")


@pytest.mark.parametrize("is_undone", [False, True])
def test_rules_chosen_for_one_picture_reach_no_other(is_undone):
    ruzzle = reading_of(BLITZ, ("ruzzle", "wordblitz"))
    state = ViewerState(ruzzle)
    state.choose_rules("wordament")
    state.set("min_length", 5)
    if is_undone:
        state.history.undo()
        state.history.undo()
    for each in (state, ViewerState()):
        each.open(ruzzle)
        assert plays(each) == wb.solve(ruzzle) and each.board.dw == {A1}
    assert ViewerState("to ol").solver.title == "Word Hunt"


def test_arguments_outlast_a_choice_in_the_menus(reading):
    state = ViewerState("to ol", rules="ruzzle", language="es", min_length=4)
    state.choose_rules("wordament")
    state.choose_language("fr")
    state.set("min_length", 6)
    state.open(reading_of(WITH_Q, language="de"))
    rules = plays(state).rules
    assert (rules.name, rules.language.code, rules.shortest, state.draft.is_guess) == (
        "ruzzle",
        "es",
        4,
        False,
    )
    state.open(reading)
    assert state.solver.title == "Word Hunt"
    assert ViewerState(reading, rules="ruzzle").solver.title == "Ruzzle"


@pytest.mark.parametrize("source", [lambda reading: reading, lambda reading: reading.board])
def test_a_plain_q_in_a_sure_picture_of_boggle_leaves_the_next_typed_board_its_qu(source):
    state = ViewerState(source(reading_of(WITH_Q, ("boggle",))))
    assert state.board["C1"] == "Q"
    state.open("qui te")
    assert "QUIET" in plays(state)


def test_only_rules_that_the_user_names_or_chooses_make_a_pictured_q_a_qu():
    pictured = reading_of(WITH_Q)
    state = ViewerState(pictured)
    assert plays(state) == wb.solve(pictured) and "SEQUENCE" in plays(state)
    state.edit(state.draft.with_tile(A1, "q"))
    assert state.board["A1"] == "Q"
    state.choose_rules("boggle")
    assert (state.board["C1"], ViewerState(pictured, rules="boggle").board["C1"]) == ("QU", "QU")
    state.choose_rules("squaredle")
    assert state.board["C1"] == "Q"
    state.choose_rules("wordhunt")
    state.set("qu", True)
    state.open(reading_of(WITH_Q, ("wordhunt",)))
    assert state.board["C1"] == "Q"


def test_a_typed_board_that_falls_to_ruzzle_offers_the_other_games_that_count_its_bonuses():
    board = wb.Board.parse("to ol", dw="A1")
    state = ViewerState(board)
    assert state.draft.is_guess and state.draft.likely_rules == ("ruzzle", "friends", "wordblitz")
    state.open(wb.Board.parse("to ol"))
    assert (state.solver.title, state.draft.likely_rules) == ("Word Hunt", ())
    assert not ViewerState(board, rules="ruzzle").draft.likely_rules
    state.choose_rules("friends")
    assert (ViewerState(board).draft.rules.name, ViewerState(board).draft.likely_rules) == ("friends", ())


def test_a_board_s_values_outlast_other_rules_and_a_misread_letter_keeps_its_number():
    state = ViewerState(reading_of(BLITZ, ("wordblitz",)))
    for rules in ("boggle", "spellcast", "ruzzle"):
        state.choose_rules(rules)
    assert state.board.values == BLITZ.values
    for text in ("b", "#", "h"):
        state.edit(state.draft.with_tile(A1, text))
    assert plays(state).breakdown("hats") == "(9 + 1 + 1 + 2) × 2"
    typed = ViewerState(BLITZ)
    typed.edit(typed.draft.with_tile(A1, "h"))
    assert plays(typed).breakdown("hats") == "(4 + 1 + 1 + 2) × 2"


def test_a_board_with_values_and_no_bonus_gets_rules_that_count_them_as_a_guess():
    state = ViewerState(board := wb.Board.parse("ca ts").with_values("9 9 9 9"))
    assert plays(state).total == wb.solve(board).total and plays(state)["cat"].score == 27
    assert state.draft.is_guess and "wordament" in state.draft.likely_rules


def test_a_word_list_is_read_in_the_language_of_the_picture():
    assert plays(ViewerState(reading_of("AÑOS TTTT TTTT TTTT", language="es"), ["año"])).words == ("AÑO",)


def test_a_picture_of_the_user_s_game_gets_the_language_file_that_its_rules_name(home):
    (folder := home / "rules" / "own").mkdir(parents=True)
    (folder / "kl.toml").write_text('alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"\nwords = "kl.txt"')
    (folder / "kl.txt").write_text("pique\nloot")
    (home / "rules" / "jagd.toml").write_text('language = "own/kl.toml"\npoints = { 3 = 7 }')
    pictured = reading_of(WITH_Q, ("jagd",), "kl")
    assert wb.BoardViewer(pictured).plays.words == wb.solve(pictured).words == ("PIQUE", "LOOT")
