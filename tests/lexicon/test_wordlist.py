# ruff: noqa: RUF001
import contextlib
import gzip
import io
import json
import sys

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError, Lexicon
from workbench.lexicon import lexicon, read_entries, split_words, wordlist


def workbook(*sheets):
    book = openpyxl.Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


WORDS = ("ACT", "CAT", "CATS")
LISTS = {
    "plain.txt": b"cat\ncats\nact\n",
    "notepad.txt": "\ufeffCat\r\n\r\nCATS \r\nact\r\ncat".encode(),
    "old mac.txt": b"cat\rcats\ract\r",
    "powershell.txt": "cat\r\ncats\r\nact\r\n".encode("utf-16"),
    "latin.txt": "çat\ncáts\nact\n".encode("cp1252"),
    "titled.txt": b"Word list, by count (2019)\n\n# cast\ncat\ncats # plural\nact\nact's\nsat-sac\n",
    "defined.txt": b"CAT\ta small animal, sat on a mat\nCATS\tmore than one\nACT\tto cast a part\n",
    "defined with spaces.txt": b"CAT a small animal, sat on a mat\nCATS more than one\nACT to cast a part\n",
    "definitions first.tsv": b"a small animal\tCAT\nmore than one\tCATS\nto cast a part\tACT\n",
    "one defined.txt": b"CAT\ta small animal\nCATS\nACT\n",
    "decimal commas.csv": b"rank;word;share\n1;cat;0,52\n2;cats;0,25\n3;act;0,1\n",
    "commented.json": b'// exported on Monday\n{"cat": 1, "cats": 1, "act": 1}',
    "fenced.json": b'```json\n["cat", "cats", "act"]\n```\n',
    "numbered.txt": b"1. cat\n2. cats\n3. act\n",
    "counted.txt": b"cat 90\ncats 31\nact 12\n",
    "counted.csv": b"word,count\ncat,90\ncats,31\nact,12\n",
    "ranked.csv": b'"Rank";"Word";"Kind"\n1;"cat";"noun"\n2;"cats";"noun"\n3;"act";"verb"\n',
    "spreadsheet.csv": b"sep=,\nPets by count,\nMade on Monday,\n,\nword,count\ncat,90\ncats,31\nact,12\n",
    "indented.csv": b",cat,90\n,cats,31\n,act,12\n",
    "fenced.txt": b"```\nword\tmeaning\ncat\ta pet\ncats\tmore pets\nact\tto do\n```\n",
    "one column.csv": b"word\ncat\ncats\nact\n",
    "one line.txt": b"cat, cats, act",
    "spaces.txt": b"cat cats act",
    "tabs.txt": b"cat\tcats\tact\n",
    "array.json": json.dumps(["cat", "cats", "act"]).encode(),
    "by length.json": json.dumps({"3": ["cat", "act"], "4": ["cats"]}).encode(),
    "keys.json": json.dumps({"cat": 1, "cats": 1, "act": 1}).encode(),
    "records.json": json.dumps([{"word": word, "kind": "noun"} for word in WORDS]).encode(),
    "data.json": json.dumps({"data": WORDS}).encode(),
    "meanings.json": json.dumps(dict.fromkeys(WORDS, "a thing")).encode(),
    "hashes.json": json.dumps(dict.fromkeys(WORDS, "the # sign")).encode(),
    "remarks.txt": b"cat #pet\ncats # two, or more\nact\n",
    "later sheet.xlsx": workbook([["Read me"]], [["cat"], ["cats"], ["act"]]),
    "a tab in a cell.csv": b"word,meaning\ncat,a\tpet\ncats,more pets\nact,to do\n",
    "two words in a cell.csv": b'word,count\n"cat\ncats",2\nact,1\n',
    "columns.json": json.dumps({"word": WORDS, "topic": ["stage", "pet", "pets"]}).encode(),
    "nested.json": json.dumps({"about": {"by": "me"}, "words": dict.fromkeys(WORDS, True)}).encode(),
    "names.json": json.dumps([{"name": word, "id": 1} for word in WORDS]).encode(),
    "lines.jsonl": "".join(json.dumps({"word": word}) + "\n" for word in WORDS).encode(),
    "python.txt": b"words = ['cat', 'cats',\n 'act']",
    "hunspell.dic": b"3\ncat/SM\ncats\nact/GD\tpo:verb\n",
    "tight numbers.txt": b"1.cat\n2)cats\n3.act\n",
    "bullets.txt": "• cat\n• cats\n• act\n".encode(),
    "dashes.txt": "cat – a small animal\ncats – more of them\nact – to do\n".encode(),
    "colons.txt": b"cat: a small animal\ncats: more of them\nact: to do\n",
    "speech.csv": b"cat,noun\ncats,noun\nact,verb\n",
    "totals.csv": b"word,count\ncat,90\ncats,31\nact,12\nTotal,133\n",
    "two-line cell.csv": b'word,meaning\ncat,"a pet\nfeline"\ncats,more pets\nact,to do\n',
    "stray quote.csv": b'word,meaning\ncat,"a pet\ncats,more pets\nact,to do\n',
    "markdown.md": b"| Word | Topic |\n|---|---|\n| cat | pets |\n| cats | zoo |\n| act | stage |\n",
    "workbook.xlsx": workbook([["Spelling list"], [], ["Week", "Word"], [1, "cat"], [1, "cats"], [2, "act"]]),
    "wrapped.json": json.dumps({"name": "pets", "words": WORDS}).encode(),
}
FORMS = [
    "\n".join,
    "\r\n".join,
    ", ".join,
    json.dumps,
    lambda words: json.dumps(dict.fromkeys(words, 1)),
    lambda words: "".join(f"{word}\tits meaning, at length\n" for word in words),
    lambda words: "word,count\n" + "".join(f"{word},{len(word)}\n" for word in words),
]


@pytest.fixture
def load(tmp_path):
    def write_and_load(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content)
        return Lexicon.load(tmp_path / name, **options).words

    return write_and_load


@pytest.mark.parametrize("name", LISTS)
def test_every_way_to_save_a_list_gives_the_same_words(load, name, caplog):
    assert load(LISTS[name], name) == WORDS
    assert load(gzip.compress(LISTS[name]), f"{name}.gz") == WORDS
    assert "--column" not in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "read", "column", "chosen"),
    [
        ("lines.csv", "term,cat,dog\nbird,fish,cow\n", "BIRD CAT COW DOG FISH TERM", 1, "BIRD TERM"),
        ("wrapped.txt", "cat bee emu\nant dog\nhen pig\n", "ANT BEE CAT DOG EMU HEN PIG", 2, "BEE DOG PIG"),
        ("defined.txt", "cat a pet\ndog a friend\n", "A CAT DOG FRIEND PET", "1", "CAT DOG"),
        ("pets.csv", "name,animal,age\nrex,dog,3\ntom,cat,4\n", "REX TOM", "Animal", "CAT DOG"),
        ("pets.tsv", "rex\tdog\ntom\tcat\n", "REX TOM", 2, "CAT DOG"),
        (
            "pets.json",
            '[{"name": "rex", "is": "dog"}, {"name": "tom", "is": "cat"}]',
            "REX TOM",
            "is",
            "CAT DOG",
        ),
        ("topics.json", '{"pets": ["cat", "dog"], "zoo": ["emu"]}', "CAT DOG EMU", "keys", "PETS ZOO"),
        ("glosses.json", '{"cat": "feline", "dog": "canine"}', "CAT DOG", "values", "CANINE FELINE"),
    ],
)
def test_an_uncertain_column_is_said_and_can_be_picked(load, caplog, name, text, read, column, chosen):
    assert load(text.encode(), name, column=column) == tuple(chosen.split()) and not caplog.text
    assert load(text.encode(), name) == tuple(read.split())
    assert name in caplog.text and "--column" in caplog.text and "cat" in caplog.text


@pytest.mark.parametrize("column", ["colour", 0, 3])
def test_a_column_that_is_not_there_is_refused_with_the_choices(load, column):
    with pytest.raises(InputError, match=r"no column.*1 'word' .cat"):
        load(b"word,count\ncat,9\n", column=column)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("titled.txt", LISTS["titled.txt"], "Word list, by count"),
        ("titled.csv", LISTS["spreadsheet.csv"], "Pets by count"),
        ("totals.csv", LISTS["totals.csv"], "Total 133"),
        ("term.csv", b"term\ncat\n", "'term'"),
        ("lines.txt", b"big, word, count, hen\nfish, cow, emu, pig\n", "'big word count hen'"),
        ("data.json", b'{"data": ["cat"], "pets": ["dog", "emu"]}', "left out 'pets'"),
        ("words.json", b'{"pets": ["dog", "emu"], "words": ["cat"]}', "left out 'pets'"),
        ("sheets.xlsx", workbook([["cat"]], [["dog"]]), "left out 'Sheet1'"),
        ("\x1b[2J.txt", b"cat\nice cream\ndog\n", "\\x1b[2J.txt"),
    ][: -1 if sys.platform == "win32" else None],
    ids=lambda value: "bytes" if isinstance(value, bytes) else ascii(value)[:14],
)
def test_nothing_is_left_out_unsaid(load, caplog, name, content, said):
    load(content, name)
    assert said in caplog.text


def test_a_list_in_another_language_is_told_the_way_out(load, caplog):
    with pytest.raises(InputError, match=r"list.txt.*кот.*--language ru"):
        load("кот\nдом\n".encode())
    assert load("кот\nёлка\n".encode("cp1251"), language="ru") == ("ЕЛКА", "КОТ")


@pytest.mark.parametrize(
    ("text", "is_noted"),
    [
        ("año ano", True),
        ("élève été île chat", True),
        ("café cat", False),
        ("café señor rôle" + " cat" * 400, False),
    ],
    ids=["Spanish", "French", "one borrowed word", "a few in a long list"],
)
def test_many_accents_in_an_english_list_get_a_note_that_names_the_option(load, caplog, text, is_noted):
    content = text.replace(" ", "\n").encode()
    assert load(content, language="fr") and not caplog.text
    assert load(content) == load(content, language="fr")
    assert ("list.txt" in caplog.text and "--language" in caplog.text) == is_noted == bool(caplog.text)


def test_a_list_of_phrases_keeps_them_whole(tmp_path):
    (tmp_path / "secrets.txt").write_text("ice cream\nhot dog\nwi-fi\n")
    assert read_entries(tmp_path / "secrets.txt") == ["ice cream", "hot dog", "wi-fi"]
    (tmp_path / "secrets.csv").write_text("topic,secret\nfood,hot dog\nhome,wi-fi\n")
    assert read_entries(tmp_path / "secrets.csv") == ["hot dog", "wi-fi"]


@pytest.mark.parametrize(
    ("text", "entries", "said"),
    [
        ("Week 3 words\ncat\ndog\n", ["cat", "dog"], "'Week 3 words' as a title"),
        ("ice cream\nwi-fi\npie\n", ["ice cream", "wi-fi", "pie"], ""),
        ("ice cream, hot dog, pie\n", ["ice cream", "hot dog", "pie"], ""),
        ("ice cream,food\nhot dog,meal\n", ["ice cream", "food", "hot dog", "meal"], "--column"),
        ("cat,a small animal\ndog,a good pet\n", ["cat", "dog"], ""),
    ],
)
def test_no_phrase_is_left_out_unsaid(tmp_path, caplog, text, entries, said):
    (tmp_path / "secrets.txt").write_text(text)
    assert read_entries(tmp_path / "secrets.txt") == entries
    assert said in caplog.text and bool(said) == bool(caplog.text)


def test_entries_that_are_not_words_are_counted_with_an_example(load, caplog):
    assert load(b"cat\ncat's\nice-cream\nb52\ndog\n") == ("CAT", "DOG")
    assert "3 entries" in caplog.text and "cat's" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b"word,count\n", "no words"),
        (b"# nothing\n\n123\n", "no words"),
        (b'["cat", "do', "damaged JSON"),
        (b"[" * 100_000, "damaged JSON"),
        (gzip.compress(b"cat\n" * 99, mtime=0)[:-9], "damaged gzip"),
        ("cat\n".encode("utf-16-be"), "not a text file.*in UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_refusal_names_the_file_and_the_cause(load, content, cause):
    with pytest.raises(InputError, match=f"list.txt.*{cause}"):
        load(content)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "absent.txt", tmp_path):
        with pytest.raises(InputError, match=path.name):
            Lexicon.load(path)


def test_too_many_words_are_refused_in_one_list_or_in_two(load, tmp_path, monkeypatch):
    for module in (wordlist, lexicon):
        monkeypatch.setattr(module, "MAX_WORDS", 3)
    with pytest.raises(InputError, match="large"):
        load(b"a\nb\nc\nd\n")
    assert load(b"a\nb\n", "one.txt") + load(b"c\nd\n", "two.txt") == tuple("ABCD")
    with pytest.raises(InputError, match="large"):
        Lexicon.load(tmp_path / "one.txt", tmp_path / "two.txt")


@given(
    st.lists(st.text("abcxyzABC", min_size=1, max_size=9), min_size=1, max_size=300),
    st.sampled_from(FORMS),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
)
def test_any_words_survive_any_form_and_encoding(load, words, form, encoding):
    assert load(form(words).encode(encoding)) == tuple(sorted({word.upper() for word in words}))


@given(st.binary() | st.text('ab1 ,;|\t\n"#[]{}:-').map(str.encode))
def test_any_file_gives_words_or_a_refusal(load, content):
    with contextlib.suppress(InputError):
        assert all(word.isascii() and word.isalpha() and word.isupper() for word in load(content))


def test_typed_words_may_be_split_in_any_usual_way():
    assert split_words("cat, dog;emu\n", "Fox") == ["cat", "dog", "emu", "Fox"]
    with pytest.raises(InputError):
        split_words(" , ")


@pytest.mark.parametrize("text", ["ab\n" * 200, "ab," * 300, "[" + "[]," * 40 + "[]]"], ids=len)
def test_a_list_that_is_plainly_too_large_is_refused_before_it_is_split(load, monkeypatch, text):
    monkeypatch.setattr(wordlist, "MAX_WORDS", 10)
    monkeypatch.setattr(wordlist.columns, "entries", lambda *_: pytest.fail("it was read"))
    with pytest.raises(InputError, match="large"):
        load(text.encode())
