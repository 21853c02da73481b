from workbench import Lexicon


def test_edits_are_listed_and_undone_latest_first(cli):
    assert (
        cli("words", "add", "zzyzx,", "Qwerk").out == "ZZYZX added to all games.\nQWERK added to all games.\n"
    )
    cli("words", "remove", "cat", "--game", "Word Hunt")
    assert cli("words", "list").out.splitlines()[-1].split() == ["CAT", "removed", "Word", "Hunt"]
    assert [edit["word"] for edit in cli("words", "list", "--game", "hangman", "--json").json] == [
        "ZZYZX",
        "QWERK",
    ]
    assert "CAT" not in Lexicon.default("wordhunt")

    assert cli("words", "undo").out == "Undone: CAT removed from Word Hunt.\n"
    cli("words", "undo", "zzyzx")
    assert cli("words", "list", "--json").json == [{"word": "QWERK", "added": True, "game": None}]
    assert "CAT" in Lexicon.default("wordhunt")


def test_a_word_removed_from_ruzzle_stays_in_boggle(cli):
    assert cli("words", "remove", "cat", "--game", "ruzzle").out == "CAT removed from Ruzzle.\n"
    listed = [cli("solve", "ca tx", "--rules", rules).out.split() for rules in ("ruzzle", "boggle")]
    assert ["CAT" in words for words in listed] == [False, True]


def test_one_bad_word_saves_none(cli):
    refused = cli("words", "add", "zzyzx", "ice-cream")
    assert refused.code == 2 and "ice-cream" in refused.err
    assert cli("words", "list").out.startswith("No edits")


def test_an_unknown_game_and_an_empty_history_are_refused(cli):
    assert "chess" in cli("words", "add", "cat", "--game", "chess").err
    assert cli("words", "undo").code == 2


def test_removing_a_word_that_was_never_there_says_so(cli):
    cli("words", "add", "zzyzx", "--game", "hangman")
    lines = cli("words", "remove", "cat", "zzyzx", "zzzq").out.splitlines()
    assert ["not in the list" in line for line in lines] == [False, False, True]


def test_each_language_has_its_own_edits(cli):
    assert (
        "ÑOÑERIAX added to Letter grid"
        in cli("words", "add", "ñoñeríax", "--language", "es", "--game", "grid").out
    )
    assert cli("words", "list").out.startswith("No edits")
    assert "ÑOÑERIAX" in Lexicon.default("grid", "es")
    assert "ÑOÑERIAX" in cli("words", "undo", "--language", "es").out
