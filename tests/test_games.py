"""What the four games share."""

import pytest

from workbench import InputError, Lexicon, antonemo, hangman, spellcast, wordhunt
from workbench.lexicon import edits

WORDS = ["act", "at", "cast", "cat", "cats", "hat", "scat"]
GAMES = [wordhunt, spellcast, hangman, antonemo]
TOURNAMENTS = {
    "hangman": lambda name: hangman.tournament({"weak": "vowels", name: "popularity"}, WORDS, seed=0),
    "spellcast": lambda name: spellcast.tournament(
        {"weak": spellcast.Game.skip, name: "all swaps"}, WORDS, games=2
    ),
}


@pytest.mark.parametrize("package", GAMES)
def test_a_new_game_is_the_same_for_a_seed_and_has_no_move_yet(package):
    game = package.Game.new(seed=5)
    assert repr(game) == repr(package.Game.new(seed=5))
    assert (game.score, game.over, len(game.to_pandas())) == (0, False, 0)


@pytest.mark.parametrize("package", [wordhunt, hangman, antonemo])
def test_a_game_that_is_ended_takes_no_move(package):
    with pytest.raises(InputError, match="over"):
        package.Game.new(seed=5).end().play("a")


@pytest.mark.parametrize("package", GAMES)
@pytest.mark.parametrize("seed", [-1, 2.5, [1]])
def test_a_seed_is_a_whole_number(package, seed):
    with pytest.raises(InputError, match="seed"):
        package.Game.new(seed=seed)


@pytest.mark.parametrize("package", [wordhunt, spellcast])
def test_the_solvers_best_play_can_be_played(package):
    [best] = package.solve("ca ts", WORDS, limit=1)
    assert package.Game.new("ca ts", WORDS).play(best).score == best.score > 0


@pytest.mark.parametrize("game", TOURNAMENTS)
def test_a_tournament_maps_names_to_results_best_first(game):
    results = TOURNAMENTS[game]("strong")
    assert (list(results), "other" in results, results.get("other")) == (["strong", "weak"], False, None)
    with pytest.raises(InputError, match=r"^'other' did not play"):
        results["other"]


@pytest.mark.parametrize("game", TOURNAMENTS)
def test_a_strategys_name_stays_text(game):
    results = TOURNAMENTS[game]("=1+<b>")
    assert results.to_pandas().to_csv(index=False).count("\n'=1+<b>,") == len(results.to_pandas()) / 2
    assert "<b>" not in results._repr_html_()


def test_a_search_takes_true_for_a_bar():
    words = [first + "AT" for first in "BCFHMPRSV"]
    assert hangman.solve("bat", "optimal", words, lives=2, progress=True).won


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: wordhunt.solve("ca ts", WORDS, limit="3"), "limit"),
        (lambda: wordhunt.Game.new("ca ts", WORDS).play(3), "list of cells"),
        (lambda: wordhunt.survey(3, WORDS).board(3), "index"),
        (lambda: spellcast.Board.parse("ca ts", dl=3), "cells"),
        (lambda: spellcast.Game.new("ca ts", WORDS).follow("shuffle"), "advise"),
        (lambda: spellcast.tournament(3), "not a strategy"),
        (lambda: spellcast.tournament(games=10**9), "large"),
        (lambda: hangman.candidates("___", None, WORDS), "not letters"),
        (lambda: hangman.Game.new(lexicon=[]), "no words"),
        (lambda: hangman.Game.new("cat", length=5), "5 letters"),
        (lambda: hangman.Run.new(3, lexicon=WORDS).answer(1), "list of places"),
        (lambda: hangman.tournament(lexicon=[]), "no words"),
        (lambda: hangman.tournament(lexicon=WORDS, sample=2.5), "sample"),
        (lambda: hangman.worst_words(3, WORDS, limit=2.5), "limit"),
        (lambda: antonemo.AntonymList.load(3), "name of a file"),
        (lambda: antonemo.Game.new(seed=1).hint([]), "hint"),
        (lambda: Lexicon.load(["a.txt", "b.txt"]), "name of a file"),
        (lambda: Lexicon.load("~nobody-words.txt"), "nobody-words"),
        (lambda: Lexicon(WORDS).common("very"), "rarity"),
        (lambda: Lexicon(WORDS).rarity(3), "text"),
        (lambda: edits.add("cat", game=3), "not a game"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
