import csv
from dataclasses import replace

import pytest

import workbench as wb
from workbench.practice import Game, History, Round, what_to_learn

pytestmark = pytest.mark.slow

WORDS = ["rate", "rates", "rated", "tea", "note", "tone", "shit"]


def study(*rounds):
    return what_to_learn(lexicon=WORDS, history=rounds, boards=2000)


def played(board, /, *words, **changes):
    game = Game.new(board, WORDS)
    for word in words:
        game = game.play(word)
    return replace(Round.of(game), **changes)


def test_a_word_is_worth_its_points_on_the_boards_that_hold_it():
    boards = wb.survey(2000, WORDS, seed=0, progress=False)
    assert study().worth().points == pytest.approx(boards.mean)
    assert [entry.gain for entry in study()] == sorted((entry.points for entry in study()), reverse=True)


def test_what_the_player_finds_is_taken_off():
    rounds = [played("no te", "note", "tone"), played("no te", "note"), played("te ax", "tea", kind="again")]
    before, after = ({entry.word: entry.gain for entry in each} for each in (study(), study(*rounds)))
    assert "NOTE" not in after and after["TONE"] == before["TONE"] / 2 and after["TEA"] == before["TEA"]
    assert study(played("no te", "note", rules="boggle")).words == study().words


def test_a_family_is_worth_all_its_words():
    families = study().families().set_index("stem")
    assert sorted(families.words["RATE"].split()) == ["RATE", "RATED", "RATES"]
    assert families.gain.sum() == pytest.approx(study().worth().points)


def test_the_shipped_list_suggests_no_offensive_word_and_defines_the_rest():
    suggested = what_to_learn(boards=300)
    assert "SHIT" in study().words and "SHIT" not in suggested.words
    best = wb.solve("se ta")
    assert {(play.word, play.obscure) for play in best if not play.risky} <= {
        (each.word, each.obscure) for each in suggested
    }
    assert best[-1].risky and best[-1].word not in suggested.words
    assert wb.lexicon.define(suggested.words[0]) in suggested._repr_html_().unescape()


def test_the_command_lists_words_or_families(cli, tmp_path):
    (tmp_path / "words.txt").write_text("rate\nrates\ntea\n")
    words = ["--words", tmp_path / "words.txt"]
    assert cli("practice", "learn", *words, "--families", "--json").json[0]["words"] == "RATE RATES"
    assert "Learning 3 words adds" in cli("practice", "learn", *words).out


def test_the_command_reads_its_word_list_in_the_language_of_its_rules(cli, tmp_path):
    (rules := tmp_path / "mine.toml").write_text('language = "es"\npoints = { 3 = 7 }')
    (words := tmp_path / "words.txt").write_text("año\n", "utf-8")
    listed = cli("practice", "learn", "--rules", rules, "--words", words, "--json").json
    assert [row["word"] for row in listed] == list(what_to_learn(rules, words).words) == ["AÑO"]
    assert "--words" in cli("practice", "learn", "--column", "word").err


def test_a_history_plots_and_converts_with_no_round_and_with_one_that_has_no_board():
    assert History().to_pandas().empty and History().plot().axes
    history = History([played("no te", "note"), played("no te", board=None, available=None, kind="real")])
    assert history.to_pandas()[["share", "length"]].isna().sum().tolist() == [1, 1]
    assert [len(panel.lines) for panel in history.plot().axes] == [1, 3, 1]
    assert "50.0%" in history._repr_html_()


def test_cards_for_anki_have_meanings_and_can_be_chosen_by_length_and_obscurity(cli, tmp_path):
    (words := tmp_path / "words.txt").write_text("tea\nrate\nstare\netna\ntael\n")

    def cards(*options):
        cli("practice", "learn", "--words", words, "--csv", tmp_path / "cards.csv", *options)
        lines = (tmp_path / "cards.csv").read_text("utf-8").splitlines()
        assert lines[0] == "#separator:Comma"
        return dict(csv.reader(line for line in lines if not line.startswith("#")))

    [(word, back)] = cards("--min-length", 4, "--max-length", 4, "--common").items()
    assert word == "RATE" and back.startswith(wb.lexicon.define("rate")) and back.endswith("% of boards")
    assert cards("--obscure").keys() == {"ETNA", "TAEL"}
