from workbench import wordhunt
from workbench.wordhunt.stepper import SearchStepper


def test_typed_letters_give_a_word_hunt_board():
    stepper = SearchStepper("qi tx", ["quit"], qu=True)
    assert (stepper.board.qu, stepper.board["A1"], str(stepper.board)) == (True, "Q", "QI TX")
    assert "QUIT is a word" in stepper._frame(stepper.find("quit")).caption
    assert SearchStepper("ca ts", ["cat"]).board.qu is False


def test_other_rules_and_tiles_give_a_board_of_any_grid():
    for board, rules in [("ca ts", "boggle"), ("(th)a ts", None)]:
        assert not isinstance(SearchStepper(board, ["cat"], rules=rules).board, wordhunt.Board)
