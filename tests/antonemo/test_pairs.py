import gzip
import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError
from workbench.antonemo import AntonymList
from workbench.antonemo.lists import as_antonyms
from workbench.antonemo.pairs import MAX_ENTRIES, read_rows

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
    "csv": CSV,
    "bom and crlf": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": CSV.encode("utf-16"),
    "windows-1252": ("# café\n" + CSV).encode("cp1252"),
    "gzip": gzip.compress(CSV.encode()),
    "untidy": "\nHOT , Cold  \n\n# a comment\nbig,small # and one here\nwet,dry\nhot,cold\n,\n",
    "a title": "My favourite opposites\n" + CSV,
    "a header": "word,antonym\n" + CSV,
    "a title and a header": "Opposites, by me,\n,\nWord,Opposite\n" + CSV,
    "columns in another order": "id,antonym,note,word\n1,cold,a b,hot\n2,small,,big\n3,dry,x,wet\n",
    "counts": "first,second,count\nhot,cold,9\nbig,small,3.5\nwet,dry,1\n",
    "quotes": '"hot","cold"\n"big","small"\n"wet","dry"\n',
    "semicolons": "sep=;\nhot;cold\nbig;small\nwet;dry\n",
    "tabs": CSV.replace(",", "\t"),
    "tabs and definitions": "hot\tcold\tof high heat, spicy\nbig\tsmall\tof some size\nwet\tdry\n",
    "parts of speech": CSV.replace(",", ",adj,"),
    "spaces": CSV.replace(",", " "),
    "no-break spaces": CSV.replace(",", "\u00a0"),
    "dashes": CSV.replace(",", " - "),
    "arrows": CSV.replace(",", " → "),
    "numbered": "1. hot - cold\n2. big - small\n3. wet - dry\n",
    "bullets": "- hot: cold\n- big: small\n- wet: dry\n",
    "a markdown table": "| word | antonym |\n|---|---|\n| hot | cold |\n| big | small |\n| wet | dry |\n",
    "a column of remarks": (2 * CSV).replace("\n", ",checked\n"),
    "json in a fence, with a comment": f"```json\n// mine\n{json.dumps(PAIRS)}\n```",
    "json pairs": json.dumps(PAIRS),
    "json words as keys": json.dumps(dict(PAIRS)),
    "json lists": json.dumps({a: [b] for a, b in PAIRS}),
    "json records": json.dumps([{"word": a, "antonyms": [b], "pos": "adj"} for a, b in PAIRS]),
    "json under a key": json.dumps({"version": 1, "pairs": PAIRS}),
    "json lines": "\n".join(json.dumps({"word": a, "antonym": b}) for a, b in PAIRS),
    "gzipped json": gzip.compress(json.dumps(PAIRS).encode()),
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


def test_a_single_entry_of_the_one_line_format_keeps_its_order(load):
    assert load("hot,cool,cold").mode()["HOT"] == "COOL"


def test_a_list_comes_back_from_its_own_table(load):
    small = AntonymList.load("small")
    assert load(small.to_pandas().to_csv()).fingerprint == small.fingerprint


def test_entries_that_are_no_words_are_left_out_and_counted(load, caplog):
    antonyms = load(CSV + "cat's,dog\ncafé,bar\nice-cream,soup\n<b>x</b>,bar\n")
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


@given(st.text('abAB ,;\t\n"#:|-[]{}1é', max_size=40))
def test_any_text_is_read_or_refused(text):
    try:
        rows, _ = read_rows(text, "a file")
    except InputError as error:
        assert "a file" in str(error)
    else:
        assert all(row and all(row) for row in rows)


@given(
    st.lists(st.lists(st.text("abc", min_size=1, max_size=4), min_size=2, max_size=2), min_size=1),
    st.sampled_from([",", ";", "\t", " ", " | ", " = ", ": "]),
)
def test_pairs_come_back_however_they_are_split(pairs, mark):
    rows, _ = read_rows("\n".join(map(mark.join, pairs)), "a file")
    assert rows == [[word.upper() for word in pair] for pair in pairs]
