"""The column rule as lists of opposites use it. test_wordlist.py has it for word lists."""

import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError
from workbench.lexicon import columns, tables

PAIRS = [("hot", "cold"), ("big", "small"), ("wet", "dry")]
EXPECTED = list(map(list, PAIRS))
CSV = "hot,cold\nbig,small\nwet,dry\n"
FORMS = {
    "csv": CSV,
    "untidy": "\nhot , cold  \n\n# a comment\nbig,small # and one here\nwet,dry\n,\n",
    "a header": "word,antonym\n" + CSV,
    "a title and a header": "Opposites, by me,\n,\nWord,Opposite\n" + CSV,
    "other headings": "Adjective,Opposite,Topic\nhot,cold,weather\nbig,small,size\nwet,dry,rain\n",
    "a thesaurus": "word,synonym,antonym\nhot,warm,cold\nbig,huge,small\nwet,damp,dry\n",
    "synonyms alone": "word,synonyms\n" + CSV,
    "another order": "id,antonym,note,word\n1,cold,a b,hot\n2,small,,big\n3,dry,x,wet\n",
    "counts": "first,second,count\nhot,cold,9\nbig,small,3.5\nwet,dry,1\n",
    "quotes": '"hot","cold"\n"big","small"\n"wet","dry"\n',
    "semicolons": "sep=;\nhot;cold\nbig;small\nwet;dry\n",
    "definitions": "hot\tcold\tof high heat, spicy\nbig\tsmall\tof some size\nwet\tdry\n",
    "parts of speech": CSV.replace(",", ",adj,"),
    **{mark: CSV.replace(",", mark) for mark in ("\t", " ", "\xa0", " - ", " → ", " <-> ", " vs ", "/")},
    "mixed dashes": "hot - cold\nbig – small\nwet – dry\n",
    "other parts of speech": "hot,cold,adj\nbig,small,prep\nwet,dry,conj.\n",
    "scores": "first,second,score\nhot,cold,1\nbig,small,2\nwet,dry,3\n",
    "numbered": "1. hot - cold\n2. big - small\n3. wet - dry\n",
    "bullets": "- hot: cold\n- big: small\n- wet: dry\n",
    "markdown": "| word | antonym |\n|---|---|\n| hot | cold |\n| big | small |\n| wet | dry |\n",
    "fenced json": f"```json\n// mine\n{json.dumps(PAIRS)}\n```",
    "words as keys": json.dumps(dict(PAIRS)),
    "lists by word": json.dumps({word: [antonym] for word, antonym in PAIRS}),
    "records": json.dumps([{"word": a, "synonyms": ["warm"], "antonyms": [b]} for a, b in PAIRS]),
    "records by word": json.dumps({a: {"synonyms": ["warm"], "antonyms": [b]} for a, b in PAIRS}),
    "under another key": json.dumps({"opposites": PAIRS}),
    "a title of one word": "Opposites\n" + CSV,
    "a longer heading": "Word,Synonyms,Antonyms (opposites)\nhot,warm,cold\nbig,huge,small\nwet,damp,dry\n",
    "numbered headings": "word1,word2\n" + CSV,
    "under a key": json.dumps({"version": 1, "pairs": PAIRS}),
    "json lines": "\n".join(json.dumps({"word": a, "antonym": b}) for a, b in PAIRS),
}


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, column=None):
        (tmp_path / "pairs.txt").write_text(text, "utf-8")
        return columns.pairs(tables.read_table(tmp_path / "pairs.txt", 1000, "cp1252"), column)

    return write_and_read


@pytest.mark.parametrize("form", FORMS, ids=ascii)
def test_every_form_gives_the_same_pairs(read, form, caplog):
    assert read(FORMS[form]) == EXPECTED and "--column" not in caplog.text


@pytest.mark.parametrize("value", [PAIRS, iter(PAIRS), dict(PAIRS), pd.DataFrame(PAIRS)], ids=type)
def test_pairs_in_python_are_a_table_too(value):
    assert columns.pairs(tables.table_of(value, "your pairs")) == EXPECTED


@pytest.mark.parametrize(
    "line", ['hot,"cold, cool"', "hot,cold;cool", "hot: cold, cool", "hot;cold,cool", "hot - cold - cool"]
)
def test_a_cell_may_hold_several_antonyms(read, line):
    assert read(f"{line}\n{line}\n") == [["hot", "cold", "cool"]] * 2


@pytest.mark.parametrize("first", ["easy,hard", "word,deed", "opposite,same"])
def test_a_first_pair_that_looks_like_headings_is_kept_or_reported(read, caplog, first):
    assert len(read(f"{first}\n{CSV}")) == 4 or first.replace(",", " ") in caplog.text


def test_a_phrase_or_a_pair_like_headings_further_down_changes_no_column(read):
    thesaurus = "word,synonym,antonym\nhot,warm,cold\ngive up,quit,persist\nbig,huge,small\n"
    assert read(thesaurus) == [EXPECTED[0], ["give up", "persist"], EXPECTED[1]]
    assert read("hot,cold\nback,front\n") == [EXPECTED[0], ["back", "front"]]


def test_a_first_pair_with_capitals_is_no_heading(read):
    assert read("Kind,Cruel\nHot,Cold\n") == [["Kind", "Cruel"], ["Hot", "Cold"]]


def test_several_columns_of_words_are_all_antonyms_or_are_refused(read, caplog):
    assert read("hot,warm,cold\nbig,huge,small\n", 3) == EXPECTED[:2] and not caplog.text
    assert read("hot,cool,cold\n") == [["hot", "cool", "cold"]]
    for text in ("word,antonym,word,antonym\nhot,cold,big,small\n", "hot and cold\nbig or small\n"):
        with pytest.raises(InputError, match=r"pairs\.txt.*cold.*--column"):
            read(text)
    assert read("word,antonym,word,antonym\nhot,cold,big,small\n", 4) == EXPECTED[1:2]


@given(
    st.lists(st.lists(st.text("abc", min_size=1, max_size=4), min_size=2, max_size=2), min_size=1),
    st.sampled_from([",", ";", "\t", " ", " | ", " = ", ": "]),
)
def test_pairs_come_back_however_they_are_split(read, pairs, mark):
    assert read("\n".join(map(mark.join, pairs))) == pairs
