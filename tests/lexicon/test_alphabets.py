"""Alphabets of up to 64 letters, and Turkish's two Is, in every game."""

from random import Random

import pytest

import workbench as wb
from tests.antonemo.oracle import fewest_steps
from tests.hangman import plain
from workbench import antonemo, hangman
from workbench.grid.search import all_paths

LETTERS = "".join(map(chr, range(0x4E00, 0x4E40)))
TURKISH = "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"


@pytest.fixture(params=[32, 33, 64])
def wide(request, tmp_path):
    """A language, a few of its letters from both ends, and words of those."""
    (path := tmp_path / "wide.toml").write_text(f'alphabet = "{LETTERS[: request.param]}"', "utf-8")
    letters, rng = LETTERS[:3] + LETTERS[request.param - 5 : request.param], Random(1)
    return path, letters, sorted({"".join(rng.choices(letters, k=3)) for _ in range(40)})


@pytest.mark.parametrize("rules", ["boggle", "ruzzle", "anagrams"])
def test_a_grid_has_the_words_of_the_plain_search(wide, rules):
    language, letters, words = wide
    board = f"{letters[:3]} {letters[3:6]} {letters[6:]}({letters[-1]}/{letters[1]})"
    plays = wb.solve(board, words, rules=rules, language=language)
    assert plays and set(plays.words) == {
        word for word, paths in all_paths(words, plays.board).items() if paths
    }
    assert set(wb.total_scores([board] * 3000, words, rules=rules, language=language)) == {plays.total}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["popularity", "entropy", "likely", "model", "optimal"])
def test_hangman_plays_as_the_plain_referee_counts(wide, name):
    language, _, words = wide
    lexicon = wb.Lexicon(words, language=language)
    guess = hangman.strategy(name, lexicon, lives=2)
    misses = hangman.tournament(name, lexicon, lives=2).misses(name).tolist()
    assert misses == [plain.misses(guess, word, 2) for word in words]
    if name == "optimal":
        assert sum(each < 2 for each in misses) == plain.most_wins(tuple(words), 2)
    assert hangman.badness(words[-1], lexicon).word == words[-1]


def test_antonemo_finds_the_fewest_steps_and_shares_its_puzzle(wide):
    language, letters, _ = wide
    chain = {letters[n + 1] * 3: letters[n] * 3 for n in range(7)}
    antonyms = antonemo.AntonymList.build(chain, language=language)
    puzzle = antonemo.Puzzle.custom(letters[-1], letters[0] * 3, antonyms)
    assert len(antonemo.Game(puzzle).solution) == fewest_steps(antonyms.mode(), letters[-1], letters[0])
    assert antonemo.decode(puzzle.code, antonyms).puzzle == puzzle


@pytest.mark.parametrize("alphabet", [TURKISH, "abcçdefgğhıijklmnoöprsştuüvyz"])
def test_turkish_keeps_its_two_is_apart_however_they_are_typed(tmp_path, alphabet):
    (language := tmp_path / "turkish.toml").write_text(f'alphabet = "{alphabet}"', "utf-8")
    words = wb.Lexicon(["kir", "kır"], language=language)
    boards = ["ki ra", "Kİ RA", [["k", "i"], ["r", "a"]], "kı ra", "KI RA"]
    assert [wb.solve(board, words).words for board in boards] == [("KİR",)] * 3 + [("KIR",)] * 2
    only_dotted = wb.Lexicon(["kir"], language=language)
    assert wb.total_scores(["ki ra", "kı ra"], only_dotted).tolist() == [100, 0]
    assert wb.BoardViewer("ki ra", words).plays.words == ("KİR",)
    assert hangman.Game.new("kır", words).play("i").wrong == "İ"


def test_german_can_be_spelt_with_a_to_z():
    german, plain_german = wb.Lexicon.default(language="de"), wb.Lexicon.default(language="de-ae")
    assert "BÄUME" in german.words and "BAEUME" in plain_german.words
    assert plain_german.rarity("Bäume") == german.rarity("Bäume") < 50
    assert "BAER" in wb.solve("ba re", language="de-ae").words
    assert "PAEDOPHIL" in plain_german and "PAEDOPHIL" not in plain_german.inoffensive()


@pytest.mark.parametrize(("code", "word"), [("fr", "que"), ("es", "que"), ("de", "quer")])
def test_boggle_has_its_qu_die_in_other_languages(code, word):
    assert wb.solve("qe rx", [word], rules="boggle", language=code).words == (word.upper(),)
