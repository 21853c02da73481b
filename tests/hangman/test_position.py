import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hangman import plain
from workbench import InputError, hangman
from workbench.hangman import Position


@pytest.mark.parametrize(
    "typed",
    [
        "_A__A_",
        ".a..a.",
        "?a??a?",
        "-A--A-",
        "*a**a*",
        "_ a _ _ a _",
        " _\u00a0A . ? a -\n",
        "–a—a_",
        "\uff3f\uff41__a_",
    ],
)
def test_every_way_to_type_a_pattern_is_the_same(typed):
    assert Position.parse(typed).pattern == "_A__A_"


@pytest.mark.parametrize("wrong", ["et", "E T", "e, t", ["e", "T"], "ete"])
def test_every_way_to_list_wrong_letters_is_the_same(wrong):
    assert Position.parse("_a_", wrong).wrong == "ET"


@pytest.mark.parametrize(
    ("pattern", "wrong", "cause"),
    [
        ("_a__a_", "a", "both shown"),
        ("_a3", "", "'3'"),
        ("ж__", "", "'Ж'.*--language"),
        ("_ñ_", "", "'Ñ'.*--language"),
        ("___", "ä", "'Ä'.*--language"),
        ("", "", "not a pattern"),
        (None, "", "not a pattern"),
        ("_" * 65, "", "large"),
        ("___/" * 30, "", "large"),
        ("___", "e1", "'1'"),
        ("___", 5, "5"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(pattern, wrong, cause):
    with pytest.raises(InputError, match=cause):
        Position.parse(pattern, wrong)


@given(
    st.text(st.sampled_from("ab_.?-* ,/") | st.characters(), max_size=8), st.text("bcD ,\u00df", max_size=3)
)
def test_any_text_is_refused_or_reads_back_the_same(pattern, wrong):
    try:
        position = Position.parse(pattern, wrong)
    except InputError:
        return
    assert Position.parse(" ".join(position.pattern).lower(), position.wrong) == position
    assert set(position.pattern + position.wrong) <= set("ABCDEFGHIJKLMNOPQRSTUVWXYZ_/")


def test_each_word_of_a_phrase_lacks_the_letters_that_only_the_others_show():
    words = hangman.candidates(
        "/ _ c e // c _ e _ _", "s", ["ace", "ice", "cream", "crest", "creek", "dream"]
    )
    assert [each.words for each in words.by_word] == [("ACE", "ICE"), ("CREAM",)]
    assert str(words) == "3 candidates: ACE, ICE / CREAM"
    assert hangman.candidates("_at/b__", "", ["bat", "cat", "bin", "bit"]).words == ("CAT", "BIN")


def test_candidates_show_no_offensive_example_but_hold_them_all():
    words = hangman.candidates("b__", "", ["bat", "bra", "bum"])
    assert list(words.to_pandas().word) == ["BAT", "BRA", "BUM"]
    for shown in (repr(words), words.to_text(), words._repr_html_()):
        assert "BAT, …" in shown and "BRA" not in shown


@given(plain.word_lists(4, "ABCDE"), st.sets(st.sampled_from("ABCDE")))
def test_candidates_are_the_words_that_would_answer_alike(words, tried):
    pattern, wrong = plain.masked(words[0], tried), sorted(tried - set(words[0]))
    fitting = [word for word in words if plain.masked(word, tried) == pattern]
    assert list(hangman.candidates(pattern, wrong, words)) == fitting
    assert list(filter(Position.parse(pattern, wrong).fits, words)) == fitting
