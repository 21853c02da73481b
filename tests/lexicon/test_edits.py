import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench import InputError, Lexicon, Rules, solve
from workbench.lexicon import COMMON, edits

GRIDS = ("grid", "ruzzle", "boggle")
GAMES = ("wordhunt", "spellcast", "hangman", *GRIDS)

ADDER = """
import sys
from workbench.lexicon import edits
for letter in "abcdefghij":
    edits.add(sys.argv[1] + letter, "shared")
"""


def decided(game):
    return {edit.word: edit.added for edit in edits.in_force(game)}


def test_a_refused_word_is_gone_from_that_game_alone_until_it_is_put_back():
    edits.remove("cat", game="Word Hunt")
    assert [game for game in (*GAMES, None) if "CAT" not in Lexicon.default(game)] == ["wordhunt"]
    edits.put_back("cat", "wordhunt")
    assert "CAT" in Lexicon.default("wordhunt") and not edits.in_force()


def test_a_word_removed_from_all_games_is_put_back_in_one():
    edits.remove("cat")
    edits.put_back("cat", "spellcast")
    assert "CAT" in Lexicon.default("spellcast") and "CAT" not in Lexicon.default("hangman")


def lacking_cat(*rules):
    return [each for each in rules if "CAT" not in solve("ca tx", rules=each)]


def write_rules(path, extra=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"points = {{ 3 = 1 }}\n{extra}")
    return path


def test_a_word_removed_under_some_rules_stays_in_the_others(home):
    write_rules(home / "rules" / "Our Game.toml")
    everyone = ("wordhunt", "boggle", "ruzzle", "ourgame")
    assert str(*edits.remove("cat", game="Ruzzle")) == "CAT removed from Ruzzle"
    assert lacking_cat(*everyone) == ["ruzzle"]
    edits.remove("cat", game="our game")
    assert lacking_cat(*everyone) == ["ruzzle", "ourgame"]


def test_an_edit_stored_for_all_grids_keeps_its_reach_and_is_put_back_in_one(home, tmp_path):
    own = write_rules(tmp_path / "ours.toml")
    stored = {"version": 1, "edits": [{"word": "CAT", "added": False, "game": "grid"}]}
    (home / "words.json").write_text(json.dumps(stored))
    assert lacking_cat("wordhunt", "boggle", "ruzzle", own) == ["boggle", "ruzzle", own]
    edits.put_back("cat", "ruzzle")
    assert lacking_cat("boggle", "ruzzle", own) == ["boggle", own]
    edits.remove("cat", game="grid")
    assert lacking_cat("ruzzle") and edits.in_force() == [edits.Edit("CAT", False, "grid")]


@pytest.mark.parametrize("name", ["boggle", "hangman", "all", "grid"])
def test_a_rules_file_shares_nothing_with_a_game_of_its_name(tmp_path, name):
    own = write_rules(tmp_path / f"{name}.toml")
    edits.remove("cat", game=own)
    assert lacking_cat(own, "boggle") == [own] and "CAT" in Lexicon.default("hangman")


def test_a_rules_file_that_says_it_is_word_hunt_shares_its_edits(tmp_path):
    own = write_rules(tmp_path / "mine.toml", 'game = "Word Hunt"')
    edits.remove("cat", game=own)
    assert lacking_cat(own, "wordhunt", "boggle") == [own, "wordhunt"]


def test_the_edits_of_a_rules_file_that_has_gone_are_kept(home):
    own = write_rules(home / "rules" / "ours.toml")
    rules = Rules.load("ours")
    edits.remove("cat", "act", game="ours")
    own.unlink()
    edits.add("zzyzx")
    assert lacking_cat(rules, "boggle") == [rules]
    assert str(edits.undo(game="ours")) == "ACT removed from ours.toml"
    write_rules(own)
    assert lacking_cat("ours") and not list(home.glob("*damaged*"))


@pytest.mark.parametrize("game", ["ruzle", "ourz.toml", "antonemo", ""])
def test_a_mistyped_game_is_refused_with_the_choices(home, game):
    write_rules(home / "rules" / "ours.toml")
    with pytest.raises(InputError, match=r"Choose from .*hangman.*ruzzle.*ours"):
        edits.remove("cat", game=game)


def test_a_word_added_twice_is_kept_once(home):
    edits.add("zzyzx", "ZZYZX")
    edits.add(" Zzyzx ")
    saved = json.loads((home / "words.json").read_text())
    assert saved == {"version": 1, "edits": [{"word": "ZZYZX", "added": True, "game": None}]}


def test_an_added_word_is_in_its_place_and_never_obscure():
    edits.add("catq", "ratine", "aaaaa")
    lexicon = Lexicon.default("hangman")
    assert list(lexicon) == sorted(set(lexicon))
    assert [lexicon.rarity(word) for word in ("catq", "ratine", "aaaaa")] == [COMMON] * 3
    assert lexicon.rarity("house") < COMMON


def test_undo_brings_back_the_edit_before():
    edits.add("zzyzx")
    edits.remove("zzyzx")
    edits.add("qwerk", game="hangman")
    assert edits.undo("zzyzx") == edits.Edit("ZZYZX", False)
    assert decided("hangman") == {"ZZYZX": True, "QWERK": True}
    with pytest.raises(InputError, match="no edit for spellcast"):
        edits.undo(game="spellcast")


@settings(max_examples=25)  # each edit is synced to the disk
@given(st.lists(st.tuples(st.sampled_from("AB"), st.booleans(), st.sampled_from([None, *GAMES]))))
def test_the_latest_edit_that_covers_a_game_decides(home, history):
    (home / "words.json").unlink(missing_ok=True)
    for word, added, game in history:
        (edits.add if added else edits.remove)(word, game=game)
    for game in GAMES:
        covering = (None, game, "grid" if game in GRIDS else None)
        assert decided(game) == {word: added for word, added, scope in history if scope in covering}
    assert len(edits.in_force()) == len(set(edits.in_force()))


def test_edits_from_several_processes_at_once_all_last():
    processes = [subprocess.Popen([sys.executable, "-c", ADDER, stem]) for stem in ("w", "x", "y", "z")]
    assert [process.wait(120) for process in processes] == [0] * 4
    assert len(edits.in_force()) == 41


@pytest.mark.parametrize("edit", [{"word": "a b", "added": True, "game": None}, {"word": "CAT"}, "CAT"])
def test_a_broken_edit_costs_no_other(home, edit):
    sound = {"word": "YEET", "added": True, "game": None}
    (home / "words.json").write_text(json.dumps({"version": 1, "edits": [edit, sound]}))
    assert edits.in_force() == [edits.Edit("YEET", True)]
    assert (home / "words.json.damaged-1").exists()


def test_each_language_has_its_own_edits_and_any_change_shows_in_the_stamp():
    before = edits.stamp()
    assert edits.stamp() == before
    edits.add("ñandúes", game="grid", language="es")
    assert edits.stamp() != before and not edits.in_force()
    assert edits.in_force("grid", "Spanish") == [edits.Edit("ÑANDUES", True, "grid")]


@pytest.mark.parametrize("lost", ["Ø", "Я"])
def test_saving_keeps_an_edit_whose_letter_is_out_of_the_alphabet_for_a_moment(home, lost):
    (language := home / "languages" / "own.toml").parent.mkdir()
    language.write_text(f'alphabet = "ADOR{lost}"', "utf-8")
    edits.add(f"R{lost}D", language="own")
    language.write_text('alphabet = "ADOR"')
    assert not edits.in_force(language="own")
    edits.add("ROD", language="own")
    language.write_text(f'alphabet = "ADOR{lost}"', "utf-8")
    assert [edit.word for edit in edits.in_force(language="own")] == [f"R{lost}D", "ROD"]


def test_saving_keeps_what_the_user_added_to_the_file(home):
    entry = {"word": "yeet", "added": True, "game": None, "why": "slang"}
    (home / "words.json").write_text(json.dumps({"version": 1, "note": "mine", "edits": [entry]}))
    edits.add("rizz")
    saved = json.loads((home / "words.json").read_text())
    assert (saved["note"], saved["edits"][0]) == ("mine", entry)
