import os
import shutil
from itertools import permutations

import pytest

import workbench as wb
from workbench.practice.real_rounds import misread_words, unknown_words

BOARD = "pers latg sine ters"


def test_a_screen_is_kept_once_at_its_own_time_and_can_get_its_board_later(screens):
    screen = screens("a.png", "PLATES LINE", rival="PLASTER LINE")
    os.utime(screen, (1e9, 1e9))
    [played] = wb.practice.add_results(screen)
    assert (played.kind, played.score, played.share, played.when.year) == ("real", 1800, None, 2001)
    wb.practice.add_results(screen, BOARD)
    wb.practice.add_results(screen)
    [played] = wb.practice.history()
    assert played.share == 1800 / wb.solve(BOARD).total
    assert "PLASTER" in played.missed and "PEA" in played.missed and "LINE" not in played.missed


def test_words_below_the_end_of_the_screens_list_are_not_called_missed(screens):
    [played] = wb.practice.add_results(screens("a.png", "PLATES RATES", count=30), BOARD)
    assert min(len(word) for word in played.missed.words) == 6


def test_the_rivals_words_join_a_round_that_was_kept_before_they_played(screens):
    wb.practice.add_results(screens("a.png", "PLATES"), BOARD)
    wb.practice.add_results([screens("b.png", "PLATES", rival="LINE"), screens("a.png", "PLATES")])
    [played] = wb.practice.history()
    assert played.rival_words == ("LINE",) and played.share


def test_another_rounds_board_is_refused_and_nothing_is_kept(screens):
    with pytest.raises(wb.InputError, match="PLATES isn't on it"):
        wb.practice.add_results(screens("a.png", "PLATES LINE"), "dtio fors npat lfin")
    assert not wb.practice.history()


@pytest.mark.slow
def test_a_folder_gives_its_rounds_each_with_its_own_board(screens, tmp_path, caplog):
    shutil.copy(wb.sample_picture(), tmp_path / "board.PNG")
    answers = wb.solve(wb.read_board(wb.sample_picture()))
    screens("a.png", " ".join(answers.words[:3]))
    screens("b.png", "ZEBRA QUIZ")
    (tmp_path / "broken.png").write_text("?")
    (tmp_path / "notes.txt").write_text("?")
    rounds = wb.practice.add_results(tmp_path)
    assert {each.words[0]: each.board for each in rounds} == {answers.words[0]: answers.board, "ZEBRA": None}
    assert "Passed over 1 picture of no round, such as broken.png" in caplog.text


@pytest.mark.parametrize(("name", "said"), [("", "No results screen"), ("gone.png", "gone.png")])
def test_with_nothing_to_read_it_says_so(screens, tmp_path, name, said):
    with pytest.raises(wb.WorkbenchError, match=said):
        wb.practice.add_results(tmp_path / name)


def test_only_words_that_were_surely_accepted_are_offered(screens):
    screen = screens("a.png", "PLATES RATES LINE PEA TEN GET LATE PERSG ZZQ", rival="SLPE TNI", unsure="TNI")
    assert unknown_words(wb.practice.add_results(screen)[0]) == ()
    assert unknown_words(wb.practice.add_results(screen, BOARD)[0]) == ("PERSG", "SLPE")
    assert misread_words(wb.practice.history()[0]) == ("TNI", "ZZQ")


WHOLE = "PLATES RATES LINE LATE PEA TEN GET"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("copy", ["PLATES RATES LINE", "PLATES RATES LINE LATE PEA TFN GET"])
def test_a_crop_or_a_small_copy_is_the_same_round_and_the_better_reading_stays(screens, copy, order):
    pictures = (
        screens("a.png", WHOLE, rival="PLASTER", score=3000, count=7),
        screens("b.png", copy, score=3000, count=7),
    )
    for picture in pictures[::order]:
        wb.practice.add_results(picture)
    assert [(each.words, each.rival_words) for each in wb.practice.history()] == [
        (tuple(WHOLE.split()), ("PLASTER",))
    ]


def test_rounds_that_share_a_few_words_or_a_score_stay_apart(screens):
    listed = [WHOLE, "PLATES RATES LINE", "STARE RATES DOG CAT EMU"]
    wb.practice.add_results(
        [screens(f"{n}.png", words, score=3000 + n % 2) for n, words in enumerate(listed)]
    )
    assert len(wb.practice.history()) == 3


def test_a_habitual_player_s_rounds_stay_apart(screens):
    wb.practice.add_results(
        [screens("a.png", WHOLE, score=4100), screens("b.png", f"{WHOLE} NET", score=4200)]
    )
    wb.practice.add_results(screens("c.png", WHOLE.replace("GET", "NET"), score=4100))
    assert len(wb.practice.history()) == 3


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_crop_of_the_rivals_list_is_not_a_round_of_ones_own(screens, order, at_once):
    halves = screens("b.png", "LINE LATE PEA", score=900), screens("c.png", WHOLE)
    pictures = [(screens("a.png", WHOLE, rival="LINE LATE PEA"), *halves)[number] for number in order]
    for some in [pictures] if at_once else pictures:
        wb.practice.add_results(some)
    assert [each.words for each in wb.practice.history()] == [tuple(WHOLE.split())]


def test_a_board_that_a_fuller_picture_shows_to_be_mistyped_is_asked_for_again(screens, caplog):
    wb.practice.add_results(screens("a.png", "PLATES RATES", score=3000, count=7), BOARD.replace("g", "q"))
    [played] = wb.practice.add_results(screens("b.png", WHOLE, score=3000, count=7))
    assert played.board is None and "give it again" in caplog.text


def test_a_word_that_may_have_been_misread_is_neither_offered_nor_called_missed(screens):
    [played] = wb.practice.add_results(screens("a.png", "PLASTE LINE", unsure="PLASTE"), BOARD)
    assert unknown_words(played) == () and "PLASTER" not in played.missed and "STRAIN" in played.missed


def test_one_mistyped_tile_is_noticed_and_a_board_can_be_changed(screens):
    screen = screens("a.png", WHOLE)
    with pytest.raises(wb.InputError, match="GET isn't on it"):
        wb.practice.add_results(screen, BOARD.replace("g", "q"))
    wb.practice.add_results(screen, BOARD.replace("ters", "zers"))
    wb.practice.add_results(screen, BOARD)
    assert [str(each.board) for each in wb.practice.history()] == [BOARD.upper()]


def test_the_commands_report_a_round_add_its_words_and_list_it(screens, cli):
    screen = screens("a.png", "PLATES PERSG", rival="PLASTER PLATES")
    outcome = cli("practice", "add", screen, "--grid", BOARD)
    assert "Only your rival found: PLASTER\n" in outcome.out and "You missed: " in outcome.out
    assert "--add-words" in outcome.err and "PERSG" not in wb.Lexicon.default("wordhunt")
    cli("practice", "add", screen, "--add-words")
    assert "PERSG" in wb.Lexicon.default("wordhunt")
    assert [row["score"] for row in cli("practice", "progress", "--json").json] == [2200]
    assert "2,200" in cli("practice", "progress").out
