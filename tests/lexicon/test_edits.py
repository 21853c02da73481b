import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench import InputError, Lexicon
from workbench.lexicon import COMMON, edits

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
    assert ["CAT" in Lexicon.default(game) for game in (*edits.GAMES, None)] == [
        False,
        True,
        True,
        True,
        True,
    ]
    edits.put_back("cat", "wordhunt")
    assert "CAT" in Lexicon.default("wordhunt") and not edits.in_force()


def test_a_word_removed_from_all_games_is_put_back_in_one():
    edits.remove("cat")
    edits.put_back("cat", "spellcast")
    assert "CAT" in Lexicon.default("spellcast") and "CAT" not in Lexicon.default("hangman")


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
@given(st.lists(st.tuples(st.sampled_from("AB"), st.booleans(), st.sampled_from([None, *edits.GAMES]))))
def test_the_latest_edit_that_covers_a_game_decides(home, history):
    (home / "words.json").unlink(missing_ok=True)
    for word, added, game in history:
        (edits.add if added else edits.remove)(word, game=game)
    for game in edits.GAMES:
        assert decided(game) == {word: added for word, added, scope in history if scope in (None, game)}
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
