import pytest

import workbench as wb
from workbench.lexicon import edits

BOARD = "pers latg sine ters"


def risky(plays):
    return [play.word for play in plays if play.risky]


@pytest.mark.parametrize("rules", ["count", "boggle", "ruzzle"])
def test_ties_go_to_the_longer_word_then_the_commoner_then_the_alphabet(rules):
    plays, rarity = wb.solve(BOARD, rules=rules), wb.Lexicon.default().rarity
    assert list(plays) == sorted(plays, key=lambda p: (-p.score, -len(p.word), rarity(p.word), p.word))


def test_a_list_of_the_users_is_ranked_by_the_shipped_one():
    plays = wb.solve("rate xxds", ["ates", "rate", "date", "stade"], rules="count")
    assert plays.words == ("STADE", "DATE", "RATE", "ATES")


def test_word_hunts_rarest_words_come_last_and_are_marked():
    plays, rarity = wb.solve(BOARD), wb.Lexicon.default().rarity
    assert risky(plays) == [word for word in plays.words if rarity(word) > 80]
    assert list(plays) == sorted(plays, key=lambda play: (play.risky, -play.score))
    assert plays["etrangeres"].risky and not risky(wb.wordhunt.solve(BOARD, limit=100))
    assert risky(wb.wordhunt.solve(BOARD)) == risky(plays)


def test_risky_words_have_the_last_families():
    marks = [play.risky for family in wb.solve(BOARD).families() for play in family]
    assert marks == sorted(marks) and any(marks)


def test_no_word_is_risky_in_another_list_game_or_language():
    assert not risky(wb.solve(BOARD, wb.solve(BOARD).words))
    assert not risky(wb.solve(BOARD, rules="boggle"))
    assert not risky(wb.solve(BOARD, language="fr"))


def test_an_added_word_is_not_risky():
    edits.add("ats", "tcs")
    plays = wb.solve("ca ts")
    assert "ATS" in plays and "TCS" in plays and not risky(plays)


def test_a_rules_file_says_what_is_risky(tmp_path):
    (rules := tmp_path / "mine.toml").write_text("points = { 3 = 1 }\nrisky_above = 50")
    plays = wb.solve(BOARD, rules=rules)
    assert risky(plays) == [play.word for play in plays if play.obscure]
    rules.write_text("points = { 3 = 1 }\nrisky_above = 20")
    with pytest.raises(wb.InputError, match="from 50 to 100"):
        wb.Rules.load(rules)


def test_a_risky_play_is_obscure_too():
    play = wb.solve("ca ts")["ats"]
    assert (play.score, play.obscure, play.risky) == (100, True, True)


def test_tables_and_commands_mark_risky_words(cli):
    assert wb.solve("ca ts").to_pandas().query("risky").word.tolist() == ["ATS"]
    for command in (["solve"], ["wordhunt", "solve"]):
        listed = cli(*command, "--grid", "ca ts", "--json").json["plays"]
        assert [play["word"] for play in listed if play["risky"]] == [listed[-1]["word"]] == ["ATS"]
        assert "risky" in cli(*command, "--grid", "ca ts").out
        assert "risky" not in cli(*command, "--grid", "ca ts", "--limit", 3).out
