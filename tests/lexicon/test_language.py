import unicodedata

import pytest

from workbench import InputError, Lexicon
from workbench.lexicon import Language, as_language, define, edits, languages, listed_languages, parse_word


@pytest.mark.parametrize(
    ("code", "written", "folded"),
    [
        ("en", "café", "CAFE"),
        ("fr", "cœur à Æ ç", "COEUR A AE C"),
        ("es", "cañón ü", "CAÑON U"),
        ("pt", "ação", "AÇAO"),
        ("de", "Bäume Straße ẞ é", "BÄUME STRASSE SS E"),
        ("de-ae", "Bäume Straße Öl", "BAEUME STRASSE OEL"),
        ("nl", "rĳk Ĳs", "RIJK IJS"),
        ("sv", "båt ü", "BÅT U"),
        ("pl", "żółć", "ŻÓŁĆ"),
        ("ru", "ёлка мой до\u0301м", "ЕЛКА МОЙ ДОМ"),
    ],
)
def test_each_language_keeps_its_own_letters_and_folds_the_rest(code, written, folded):
    for form in ("NFC", "NFD"):
        assert as_language(code).fold(unicodedata.normalize(form, written)) == folded


def test_there_is_one_english_named_or_not(caplog):
    assert as_language(None) is as_language("en") is as_language("English")
    assert Lexicon(["café", "cat"]).words == Lexicon(["café", "cat"], language="en").words == ("CAFE", "CAT")
    assert parse_word("café") == "CAFE" and define("café") == define("cafe") and not caplog.text


def test_a_typed_word_of_another_language_is_not_changed_unsaid(caplog):
    assert parse_word("niño", "es") == "NIÑO" and not caplog.text
    assert parse_word("niño") == "NINO" and "NINO" in caplog.text and "--language" in caplog.text
    with pytest.raises(InputError, match=r"A to Z.*--language"):
        parse_word("кот")


@pytest.mark.parametrize(("code", "text"), [("en", "añ"), ("en", "bäu"), ("en", "an\u0303"), ("pl", "quo")])
def test_a_tile_of_another_alphabet_is_refused_with_the_way_out(code, text):
    with pytest.raises(InputError, match=r"'[ÑÄQ]' is not a letter.*--language"):
        as_language(code).fold_letters(text)


@pytest.mark.parametrize(
    ("code", "text", "folded"), [("en", "ré-", "RE-"), ("fr", "ç/ü", "C/U"), ("es", "_ñ_", "_Ñ_")]
)
def test_any_other_tile_or_pattern_is_folded(code, text, folded):
    assert as_language(code).fold_letters(text) == folded


def test_the_last_of_32_letters_is_in_the_trie():
    assert [len(as_language(code).alphabet) for code in ("pl", "ru")] == [32, 32]
    assert Lexicon(["яд", "ад"], language="ru").packed.trie.next_letters("") == "АЯ"


def test_a_language_of_the_user_s_own_has_its_list_and_its_edits(home):
    (home / "languages").mkdir()
    (home / "languages" / "words.txt").write_text("ılık\niyi\nkâr\n", "utf-8")
    text = 'name = "Turkish"\nalphabet = "a I İ k l r y"\nwords = "words.txt"\n[fold]\ni = "İ"\n'
    (home / "languages" / "tr.toml").write_text(text, "utf-8-sig")
    edits.add("kiri", language="tr")
    assert Lexicon.default("hangman", "tr").words == ("ILIK", "KAR", "KİRİ", "İYİ")
    assert Language.load(home / "languages" / "tr.toml") == languages()[-1] == listed_languages()[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('alfabet = "AB"', "`alfabet`"),
        ('name = "x"', "`alphabet`"),
        ("alphabet = 3", "`alphabet`"),
        (f'alphabet = "{"".join(map(chr, range(0x4E00, 0x4E41)))}"', "large"),
        ('alphabet = "AB"\nvowels = "E"', "`vowels`"),
        ('alphabet = "AB"\nkeyboard = ["A"]', "`keyboard`"),
        ('alphabet = "AB"\nfold = { C = "D" }', "`fold`"),
        ('alphabet = "AB"\nkeyboard = [1]', "`keyboard`.*list of rows"),
        ('alphabet = "AB"\ncode_page = "latin"', "`code_page`.*cp1250"),
        ('[fold]\nalphabet = ["A"]', "`fold`.*above"),
        ("alphabet = AB", "not TOML"),
    ],
)
def test_a_mistake_in_a_language_s_file_is_named(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=f"mine.toml.*{cause}"):
        Language.load(tmp_path / "mine.toml")


def test_a_file_from_a_web_page_or_a_mac_gives_the_same_alphabet(tmp_path):
    (tmp_path / "mine.toml").write_text('alphabet\xa0=\xa0"ANN\u0303"\r\n', "utf-8")
    assert Language.load(tmp_path / "mine.toml").alphabet == "ANÑ"


def test_an_unknown_language_gets_the_choices():
    with pytest.raises(InputError, match=r"klingon.* es,"):
        as_language("klingon")
