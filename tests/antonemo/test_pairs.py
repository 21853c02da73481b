import gzip
import json

import pandas as pd
import pytest

from workbench import InputError
from workbench.antonemo import AntonymList
from workbench.antonemo.lists import as_antonyms
from workbench.antonemo.pairs import MAX_ENTRIES

PAIRS = [("hot", "cold"), ("big", "small"), ("wet", "dry")]
EXPECTED = {a.upper(): b.upper() for pair in PAIRS for a, b in (pair, pair[::-1])}
CSV = "hot,cold\nbig,small\nwet,dry\n"
LINE = "hot,cold;big,small;wet,dry"

FORMS = {
    "one line": LINE,
    "one line, spaced, with an ending": " Hot, Cold; big ,small;wet,dry;\r\n\r\n",
    "one line under a title": f"My list of opposites\n{LINE}",
    "one line under a title of one word": f"Opposites\n{LINE}",
    "one line under a comment": f"# mine; all mine\n{LINE}",
    "one line, wrapped": "hot,cold;big,small;\nwet,dry",
    "two lists, end to end": "hot,cold;big,small\nwet,dry;hot,cold\n",
    "one line in UTF-16": LINE.encode("utf-16"),
    "one line, gzipped": gzip.compress(LINE.encode(), mtime=0),
    "csv": CSV,
    "a title and a header": "Opposites, by me,\n,\nWord,Opposite\n" + CSV,
    "a thesaurus": "word,synonym,antonym\nhot,warm,cold\nbig,huge,small\nwet,damp,dry\n",
    "json pairs": json.dumps(PAIRS),
    "json records": json.dumps([{"word": a, "antonyms": [b], "pos": "adj"} for a, b in PAIRS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_list(load, form):
    antonyms = load(FORMS[form])
    assert antonyms.mode() == antonyms.mode(hard=True) == EXPECTED
    assert not antonyms.dropped


@pytest.mark.parametrize(
    "pairs", [PAIRS, iter(PAIRS), dict(PAIRS), pd.DataFrame(PAIRS), pd.DataFrame(PAIRS, columns=["a", "b"])]
)
def test_pairs_in_python_give_the_same_list(pairs):
    assert as_antonyms(pairs).mode() == EXPECTED


@pytest.mark.parametrize(
    "first", ["hot,cold,cool", 'hot,"cold, cool"', "hot,cold;cool", "hot: cold, cool", "hot;cold,cool"]
)
def test_a_word_may_have_several_antonyms_on_its_line(load, first):
    antonyms = load(f"{first}\n{first.replace('hot', 'warm')}\n")
    assert {antonyms.mode(hard)["HOT"] for hard in (False, True)} == {"COLD", "COOL"}


@pytest.mark.parametrize("mark", [",", " - "])
def test_a_title_above_pairs_is_left_out_and_said(load, caplog, mark):
    assert load("My own opposites\n" + CSV.replace(",", mark)).mode() == EXPECTED
    assert "my own opposites" in caplog.text


def test_a_note_on_a_file_is_given_once(load, caplog):
    assert load("Weather\n=====\n" + CSV).mode() == EXPECTED
    assert caplog.text.count("'Weather' as a title") == 1


def test_a_saved_list_keeps_its_language_even_where_the_language_s_file_is_gone(tmp_path):
    (language := tmp_path / "turkish.toml").write_text('alphabet = "abcçdefgğhıijklmnoöprsştuüvyz"', "utf-8")
    built = AntonymList.build({"sıcak": "soğuk", "iyi": "kötü"}, language=language)
    language.unlink()
    saved = built.save(tmp_path / "list.txt")
    assert AntonymList.load(saved).mode() == AntonymList.build(saved).mode() == built.mode()
    assert built.mode()["KÖTÜ"] == "İYİ" and built.mode()["SOĞUK"] == "SICAK"


def test_a_single_entry_of_the_one_line_format_keeps_its_order(load):
    assert load("hot,cool,cold").mode()["HOT"] == "COOL"


def test_a_list_comes_back_from_its_own_table(load):
    small = AntonymList.load("small")
    assert load(small.to_pandas().to_csv()).fingerprint == small.fingerprint


def test_entries_that_are_no_words_are_left_out_and_counted(load, caplog):
    antonyms = load(CSV + "cat's,dog\nдым,bar\nice-cream,soup\n<b>x</b>,bar\n")
    assert antonyms.mode() == EXPECTED
    assert '3 not A to Z (such as "cat\'s")' in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no pairs"),
        ("word,antonym", "no pairs"),
        ("hot\ncold\n", "no pairs"),
        ('[["hot", "cold"]', "damaged JSON"),
        (b"\x89PNG\0\0x" * 9, "not a text"),
    ],
)
def test_a_file_with_no_pairs_is_refused_by_name(load, content, cause):
    with pytest.raises(InputError, match=f"pairs.txt.*{cause}"):
        load(content)


def test_a_missing_list_is_named():
    for name in ("hueg", "nowhere.csv"):
        with pytest.raises(InputError, match=name):
            AntonymList.load(name)


def test_a_list_over_the_limit_is_refused(load):
    with pytest.raises(InputError, match="large"):
        load("hot,cold;" * (MAX_ENTRIES + 1))


def test_a_column_can_be_chosen(tmp_path):
    (path := tmp_path / "class.csv").write_text("word,French,contrary\nhot,chaud,cold\nbig,grand,small\n")
    assert AntonymList.load(path, column="contrary").mode()["HOT"] == "COLD"
    assert AntonymList.build(path, column=3).mode()["BIG"] == "SMALL"


def test_an_antonym_with_no_word_is_counted(load):
    assert "IDLE" in load("word,antonym\n" + CSV + ",idle\n").dropped


def test_a_changed_file_is_read_again(load):
    assert load("hot,cold").words != load("big,tiny").words


def test_accents_are_folded_and_another_languages_letter_is_reported(load, caplog):
    assert (load("café,bar").words, caplog.text) == (("BAR", "CAFE"), "")
    assert "NINO" in load("niño,anciano")
    assert "'niño' is NINO" in caplog.text
    assert "--language" in caplog.text
