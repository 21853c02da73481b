import pytest

import workbench as wb

WORDS = ["rat", "rate", "rates", "rated", "date", "stade", "seta"]


@pytest.fixture
def plays():
    return wb.solve("rate xxds", WORDS, rules="squaredle")


def test_words_are_counted_by_length_and_first_letter_with_the_obscure_ones_apart(plays):
    hints = plays.hints()
    assert hints.by_length == {4: (2, 1), 5: (2, 1)}
    assert hints.by_letter == {"D": (1, 0), "R": (3, 0), "S": (0, 2)}
    assert hints.left == (4, 2)


@pytest.mark.parametrize("found", ["date, Rates\nDATE", ["Date", " rates "], {"date rates"}])
def test_found_words_are_taken_off_once(plays, found):
    hints = plays.hints(found)
    assert hints.by_length == {4: (1, 1), 5: (1, 1)}
    assert hints.by_letter == {"D": (0, 0), "R": (2, 0), "S": (0, 2)}
    assert (hints.found, hints.unknown) == (2, ())


def test_plays_and_empty_text_serve_as_found_words(plays):
    assert plays.hints(plays).left == (0, 0)
    assert plays.hints(plays["date"]) == plays.hints("date")
    assert plays.hints(" ") == plays.hints()
    with pytest.raises(wb.InputError, match="not 3"):
        plays.hints(3)


def test_found_words_are_folded_as_the_language_does():
    assert wb.solve("añ os", ["año", "años"], language="es").hints("áño ano").unknown == ("ANO",)


def test_a_found_word_that_is_not_on_the_board_is_reported(plays):
    hints = plays.hints("rate dog rat 4")
    assert (hints.found, hints.unknown) == (1, ("DOG", "RAT", "4"))
    assert "DOG, RAT, 4" in repr(hints) and "DOG, RAT, 4" in hints._repr_html_()


def test_no_word_is_shown(plays):
    hints = plays.hints()
    shown = f"{hints!r} {hints.to_text()} {hints._repr_html_()} {wb.grid.hints_as_json(hints)}"
    assert not [word for word in plays.words if word in shown]
    assert hints.to_pandas().iloc[0].tolist() == ["4 letters", 2, 1]


def test_the_command_gives_hints_and_no_word(cli, plays, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(WORDS))
    command = ["solve", "rate xxds", "--rules", "squaredle", "--words", words]
    printed = cli(*command, "--hints").out
    assert "4 words left, and 2 obscure" in printed and not set(plays.words) & set(printed.split())
    answer = cli(*command, "--found", "date, rates", "--found", "dog", "--json").json
    assert "plays" not in answer and answer["hints"]["unknown"] == ["DOG"]
    assert answer["hints"]["by_length"][0] == {"length": 4, "common": 1, "obscure": 1}
