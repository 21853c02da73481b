import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError, Lexicon
from workbench.lexicon import COMMON, EVERYDAY, UNRANKED, as_lexicon, define, edits, is_offensive, shipped

words = st.text("ABZ", min_size=1, max_size=5)


@given(st.lists(words, max_size=40), words)
def test_the_trie_and_the_searches_agree_with_a_plain_list(listed, probe):
    lexicon = Lexicon(listed)
    longer = [word for word in listed if word.startswith(probe)]
    node = lexicon.packed.trie.find(probe)
    assert (probe.lower() in lexicon) == (probe in listed)
    assert lexicon.has_prefix(probe) == (node is not None) == bool(longer)
    assert lexicon.packed.trie.next_letters(probe) == "".join(
        sorted({word[len(probe) :][:1] for word in longer})
    )
    if node is not None:
        assert lexicon.packed.trie.word[node] == (lexicon.index(probe) if probe in listed else -1)


def test_the_shipped_list_is_sorted_and_ranked():
    english = Lexicon.default()
    assert len(english) > 250_000 and list(english) == sorted(set(english))
    assert english.rarity("house") <= EVERYDAY and english.rarity("ratine") > COMMON
    assert "HOUSE" in english.common() and "RATINE" not in english.common()


def test_another_list_takes_its_ranks_from_the_shipped_one():
    lexicon = Lexicon(["house", "zzyzx"])
    assert lexicon.rarity("zzyzx") == UNRANKED
    assert lexicon.common().words == lexicon.of_length(5).common().words == ("HOUSE",)
    assert lexicon.to_pandas().to_dict("records")[1] == {"word": "ZZYZX", "length": 5, "rarity": UNRANKED}


def test_offensive_words_are_held_back_only_when_asked():
    english = Lexicon.default()
    assert any(map(is_offensive, english)) and not any(map(is_offensive, english.inoffensive()))


def test_a_loaded_list_has_none_of_the_user_s_edits(tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\n")
    edits.remove("cat")
    assert as_lexicon(tmp_path / "list.txt", "wordhunt").words == ("CAT", "DOG")
    assert "CAT" not in as_lexicon(None, "wordhunt")


def test_markup_in_a_name_stays_text():
    assert "&lt;b&gt;pets" in Lexicon(["cat"], "<b>pets")._repr_html_()


@pytest.mark.parametrize("given_words", ["cat dog", 7, [1, 2], ["cat", None]], ids=repr)
def test_what_is_no_list_of_words_is_refused(given_words):
    with pytest.raises(InputError):
        Lexicon(given_words)


@pytest.mark.parametrize(
    ("language", "everyday", "absent"),
    [
        ("es", "niño árbol casas", "house"),
        ("fr", "élève cœur maisons", "haus"),
        ("de", "Häuser Straße Keller", "Berlin"),
    ],
)
def test_each_shipped_list_is_folded_sorted_and_ranked(language, everyday, absent):
    lexicon = Lexicon.default("grid", language)
    sample = lexicon.words[::50]
    assert len(lexicon) == len(lexicon.rarities) > 300_000 and list(sample) == sorted(set(sample))
    assert all(map(lexicon.language.is_word, sample)) and (lexicon.rarities > COMMON).mean() > 0.5
    assert all(lexicon.rarity(word) <= EVERYDAY for word in everyday.split()) and absent not in lexicon
    assert shipped.offensive_words(language)


def test_without_commonness_no_word_is_obscure():
    for lexicon in (Lexicon(["båt", "hus"], language="sv"), Lexicon(["haus", "maus", "katze", "hund"])):
        assert not lexicon.ranked and lexicon.common() is lexicon
        assert max(map(lexicon.rarity, lexicon)) <= COMMON


def test_a_language_with_no_list_and_a_lexicon_in_another_are_refused():
    with pytest.raises(InputError, match=r"Swedish.*--words"):
        Lexicon.default(language="sv")
    with pytest.raises(InputError, match="English, not Spanish"):
        as_lexicon(Lexicon(["cat"]), "grid", language="es")


def test_a_word_and_its_inflections_have_a_definition():
    assert "feline" in define("Cat") and define("cats") == f"cat: {define('cat')}"
    bases = {"MICE": "mouse", "HOPED": "hope", "HOPPED": "hop", "TALLER": "tall", "WAS": "be"}
    assert {word: define(word).partition(":")[0] for word in bases} == bases
    assert "furniture" in define("bed")
    assert [define("his"), define("zzzzzz"), define(""), define("pan", "es")] == [None] * 4


@pytest.mark.parametrize(
    ("language", "rude", "fair"),
    [("de", "SCHEISSE", "MORD"), ("es", "CABRON", "PECHO"), ("fr", "FOUTU", "SEIN")],
)
def test_every_game_holds_back_the_obscenities_of_other_languages(language, rude, fair):
    whole = Lexicon.default(language=language)
    assert [is_offensive(word, whole.language) for word in (rude, fair) if word in whole] == [True, False]
