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
from workbench.lexicon import lexicon, split_words, wordlist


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
    "a tab in a cell.csv": b"word,meaning\ncat,a\tpet\ncats,more pets\nact,to do\n",
    "names.json": json.dumps([{"name": word, "id": 1} for word in WORDS]).encode(),
    "lines.jsonl": "".join(json.dumps({"word": word}) + "\n" for word in WORDS).encode(),
    "python.txt": b"words = ['cat', 'cats',\n 'act']",
    "hunspell.dic": b"3\ncat/SM\ncats\nact/GD\tpo:verb\n",
    "tight numbers.txt": b"1.cat\n2)cats\n3.act\n",
    "bullets.txt": "• cat\n• cats\n• act\n".encode(),
    "speech.csv": b"cat,noun\ncats,noun\nact,verb\n",
    "totals.csv": b"word,count\ncat,90\ncats,31\nact,12\nTotal,133\n",
    "two-line cell.csv": b'word,meaning\ncat,"a pet\nfeline"\ncats,more pets\nact,to do\n',
    "markdown.md": b"| Word | Topic |\n|---|---|\n| cat | pets |\n| cats | zoo |\n| act | stage |\n",
    "workbook.xlsx": workbook([["Spelling list"], [], ["Week", "Word"], [1, "cat"], [1, "cats"], [2, "act"]]),
    "topics.json": json.dumps({"pets": ["cat", "cats"], "stage": ["act"]}).encode(),
    "senses.json": json.dumps({word: ["a thing", "its like"] for word in WORDS}).encode(),
    "two headings.csv": b"Week one,Values\nword,count\ncat,9\ncats,3\nact,1\n",
    "titled line.txt": b"My own words\ncat, cats, act\n",
    "described.json": json.dumps({"description": "A few words.", "count": 3, "pets": WORDS}).encode(),
    "flash cards.csv": b"Front,Back\ncat,a pet\ncats,some pets\nact,to do\n",
    "cards.json": json.dumps({"name": "Pets", "cards": [{"word": word} for word in WORDS]}).encode(),
    "by word.json": json.dumps({word: {"meaning": "a thing", "level": 1} for word in WORDS}).encode(),
    "speech.json": json.dumps({word: ["noun", "verb"] for word in WORDS}).encode(),
    "terse.txt": b"cat\tsmall furry animal\ncats\tseveral furry animals\nact\tperform some deed\n",
    "quoted.txt": b'"cat",\n"cats",\n"act"\n',
    "tabbed bullets.txt": "•\tcat\n•\tcats\n•\tact\n".encode(),
    "brackets.txt": b"cat (noun)\ncats (noun)\nact (verb)\n",
    "a title and brackets.txt": b"Unit 3\ncat (noun)\ncats (n.)\nact (verb)\n",
    "an underlined title.txt": b"Pets\n====\ncat\n-----\ncats\nact\n",
    "years.csv": b"word,2023,2024\ncat,1,2\ncats,3,4\nact,5,6\n",
    "a title with a comma.csv": b"Pets, by count\nword;count\ncat;9\ncats;3\nact;1\n",
    "one heading.csv": b"Word\ncat,9\ncats,3\nact,1\n",
    "a slash.txt": b"cat\nand/or\ncats\nact\n",
    "dated.txt": b"Date: 2024-05-03\ncat\ncats\nact\nSource: the class\n",
    "ranked and counted.txt": b"1 cat 2,313\n2 cats 1,315\n3 act 299\n",
    "a footer.csv": b"word;count\ncat;9\ncats;3\nact;1\nSaved on May 3, 2024\n",
    "one number.csv": b"cat,a pet\ncats,10\nact,to do\ncat,a pet\n",
    "a short definition first.txt": b"Unit 3 words\ncat\tfeline\ncats\tmore than one\nact\tto do\n",
    "other headings.csv": b"ngram,freq\ncat,\ncats,3\nact,4\n",
    "by week.csv": b"Week,Spelling Words\n1,cat\n1,cats\n2,act\n",
    "from Word.txt": b"Spelling list\n1.\tcat\n2.\tcats\n3.\tact\n",
    "tokens.txt": b'cat 900\n" 800\n1,000 5\ncats 31\nact 12\n',
    "from R.txt": b'"cat" 9\n"cats" 3\n"act" 1\n',
    "verbs.txt": b"cat\tfeline\ncats\tpets\nact\tto do\n",
    "a total and notes.csv": b"word,count,note\ncat,9,a b\ncats,3,\nact,1,\nTotal,13,\n",
    "weeks.txt": b"Week 1\ncat\ncats\nWeek 2\nact\n",
    "sentences.csv": b"Vocabulary,Sentence\ncat,The cat sat.\ncats,Cats sit.\nact,We act now.\n",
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
    assert ("--column" in caplog.text) == (name in ("topics.json", "described.json"))


@pytest.mark.parametrize(
    ("name", "text", "column", "chosen"),
    [
        ("lines.csv", "term,cat,dog\nbird,fish,cow\n", "all", "BIRD CAT COW DOG FISH TERM"),
        ("wrapped.txt", "cat bee emu\nant dog fox\nhen pig\n", 2, "BEE DOG PIG"),
        ("defined.txt", "cat a small animal\ndog a loyal animal\n", "1", "CAT DOG"),
        ("topics.txt", "Animals: cat, dog\nFruit: pear, plum\n", 2, "CAT DOG PEAR PLUM"),
        ("topic.txt", "Animals: cat, dog", 2, "CAT DOG"),
        ("spaced topics.txt", "Animals: cat dog emu\nFruit: fig pear plum\n", 1, "ANIMALS FRUIT"),
        ("headed lines.txt", "Animals\ncat, dog\nFruit\npear\n", "all", "ANIMALS CAT DOG FRUIT PEAR"),
        ("pets.csv", "name,animal,age\nrex,cat,3\ntom,dog,4\n", "Animal", "CAT DOG"),
        ("pets.tsv", "rex\tdog\ntom\tcat\n", 2, "CAT DOG"),
        ("pets.json", '[{"name": "rex", "is": "dog"}, {"name": "tom", "is": "cat"}]', "is", "CAT DOG"),
        ("wrapped line.txt", "cat, cats,\nact\n", "all", "ACT CAT CATS"),
        ("short topics.txt", "Animals: cat dog\nFruit: fig pear\n", 1, "ANIMALS FRUIT"),
        ("ox.txt", "Animals: cat ox dog", 1, "ANIMALS"),
        ("shouted topics.txt", "ANIMALS cat dog\nFRUIT fig pear\n", 1, "ANIMALS FRUIT"),
        ("with and.txt", "Animals: cat, dog and emu\nFruit: fig, pear and plum\n", 2, "CAT FIG"),
        ("spanish.txt", "el gato - cat\nel perro - dog\n", 2, "CAT DOG"),
        ("foods.txt", "Animals: cat, dog\nFood: ice cream, hot dog\n", 2, "CAT DOG"),
        ("one definition.txt", "cat a small animal", 1, "CAT"),
        ("titled.txt", "Week 3\ncat dog emu\n", "all", "CAT DOG EMU WEEK"),
        ("weeks.csv", "Week,Word 1,Word 2\n1,cat,emu\n2,dog,hen\n", "all", "CAT DOG EMU HEN"),
        ("two columns.txt", "1. cat\t3. dog\n2. emu\t4. fox\n", "all", "CAT DOG EMU FOX"),
        (
            "defined with spaces.txt",
            "CAT a small animal, sat on a mat\nCATS more than one\nACT to cast a part\n",
            1,
            "ACT CAT CATS",
        ),
        (
            "definitions first.tsv",
            "a small animal\tCAT\nmore than one\tCATS\nto cast a part\tACT\n",
            2,
            "ACT CAT CATS",
        ),
        ("dashes.txt", "cat – a small animal\ncats – more of them\nact – to do\n", 1, "ACT CAT CATS"),
        ("colons.txt", "cat: a small animal\ncats: more of them\nact: to do\n", 1, "ACT CAT CATS"),
        ("counted phrases.txt", "cat 90\n2 by 4 40\ncats 31\nact 12\n", 1, "ACT CAT CATS"),
        ("crossword.txt", "CAT a pet\nCATS <cat=n> [n]\nACT to do\n", 1, "ACT CAT CATS"),
        ("sentences.txt", "Cat: A small animal.\nCats: A few pets.\nAct: To do.\n", 1, "ACT CAT CATS"),
        ("sight words.txt", "Red: the cat and\nBlue: to in is\n", 1, "BLUE RED"),
        ("unknown headings.csv", "Tier,Erklärung\ncat,a pet\ndog,a friend\n", "tier", "CAT DOG"),
        ("no first count.csv", "cat,n/a\ndog,3\n", 1, "CAT DOG"),
        ("lines.txt", "big, word, count, hen\nfish, cat, emu, pig\n", 3, "EMU"),
        ("by topic.csv", "Animals,polar bear\nAnimals,cat\n", 2, "CAT"),
        ("senses.json", '{"cat": ["a small pet"], "dog": ["canine"]}', "keys", "CAT DOG"),
        ("several in a cell.csv", 'Week,Words\n1,"cat, cats"\n2,"act\ndog"\n', "words", "ACT CAT CATS DOG"),
        ("two lists.txt", "cat\tdog\nhen\tice cream\n", "all", "CAT DOG HEN"),
        ("by day.json", '{"Monday": "cat", "Tuesday": "a lot"}', "values", "CAT"),
        ("thesaurus.json", '{"cat": ["feline", "pet"], "pet": ["cat", "dog"]}', "keys", "CAT PET"),
        ("unknown headings.txt", "Tier\tErklärung\ncat\ta small pet\ndog\ta friend\n", "tier", "CAT DOG"),
        ("glosses.json", '{"cat": "feline", "dog": "canine"}', "values", "CANINE FELINE"),
    ],
)
def test_an_uncertain_column_is_refused_and_can_be_picked(load, name, text, column, chosen):
    with pytest.raises(InputError, match=f"(?i){name}.*cat.*--column"):
        load(text.encode(), name)
    assert load(text.encode(), name, column=column) == tuple(chosen.split())


@pytest.mark.parametrize(
    ("name", "content", "choices"),
    [
        ("book.xlsx", workbook([["Read me"]], [["cat"], ["dog"]]), "'Sheet' or 'Sheet1'"),
        ("two.json", b'{"cats": ["tom"], "words": ["cat"], "by": "me"}', "'cats' or 'words'"),
        ("columns.json", b'{"word": ["cat"], "category": ["pets"]}', "'word' or 'category'"),
    ],
    ids=["sheets", "lists", "columns"],
)
def test_several_sheets_or_lists_are_refused_with_their_names(load, name, content, choices):
    with pytest.raises(InputError, match=f"{name}.*{choices}.*file of its own"):
        load(content, name)


@pytest.mark.parametrize(
    "text",
    [
        "cat - a small animal\nice cream - a cold food\ncats\nact - to do\n",
        "cat dog emu\nfig pear plum\nowl\n",
        "cat/S\ndog/SM\nemu\n",
        "Word: cat\nDefinition: a small animal\n\nWord: dog\nDefinition: a loyal animal\n",
        "My words\ncat 90\nice cream 40\nact 12\n",
    ],
)
def test_text_of_no_one_form_is_refused_and_not_read_in_part(load, text):
    with pytest.raises(InputError, match=r"list.txt.*cat"):
        load(text.encode())


@pytest.mark.parametrize("text", ["word, back, cat", "word,9\nback,8\ncat,7\n", "back cat word"])
def test_words_that_could_be_headings_are_words_where_there_is_no_table_under_them(load, text):
    assert load(text.encode()) == ("BACK", "CAT", "WORD")


@pytest.mark.parametrize(
    "text", ["none,9\na,3\nan,1\n", "None\tnot any\na\tone\nan\tone of them\n", "an, a, none"]
)
def test_small_words_are_words(load, text):
    assert load(text.encode()) == ("A", "AN", "NONE")


def test_a_cell_with_many_quotation_marks_is_read(load):
    assert load(b"act\n" + b'"cat' + b'""' * 60 + b'"\ncats\n', "list.csv") == ("ACT", "CATS")


def test_the_heading_of_a_column_of_numbers_is_no_word(load):
    with pytest.raises(InputError, match="no words"):
        load(b"count\n90\n31\n", "list.csv")


def test_a_stray_quotation_mark_swallows_no_words(load):
    with pytest.raises(InputError, match=r"list.csv.*quotation mark"):
        load(b'word,meaning\ncat,"a pet\ncats,more pets\n', "list.csv")


AFFIXES = """NEEDAFFIX !
FORBIDDENWORD *
PFX U Y 1
PFX U 0 un .
SFX S Y 3
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX S 0 's .
SFX R N 1
SFX R 0 er/S .
"""


def test_a_hunspell_file_gets_the_endings_beside_it_or_says_that_it_lacks_them(load, tmp_path, caplog):
    stems = b"5\ncat/S\ntidy/SU\nlock/RU\ntrouser/S!\nunlock/*\n"
    assert "CATS" not in load(stems, "en.dic") and "en.aff" in caplog.text
    (tmp_path / "en.aff").write_text(AFFIXES)
    assert (
        " ".join(load(stems, "en.dic")) == "CAT CATS LOCK LOCKER LOCKERS TIDIES TIDY TROUSERS UNTIDIES UNTIDY"
    )


def test_a_few_foreign_names_in_an_english_list_name_no_language(load, caplog):
    load("Gdańsk\nWałęsa\nAsunción's\n".encode() + b"cat\n" * 400)
    assert "1 entry" in caplog.text and "--language" not in caplog.text


@pytest.mark.parametrize("column", ["colour", 0, 3])
def test_a_column_that_is_not_there_is_refused_with_the_choices(load, column):
    with pytest.raises(InputError, match=r"no column.*1 'word' .cat"):
        load(b"word,count\ncat,9\n", column=column)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("titled.txt", LISTS["titled.txt"], "Word list, by count"),
        ("titled.csv", LISTS["spreadsheet.csv"], "Pets by count"),
        ("underlined.txt", LISTS["an underlined title.txt"], "'Pets' as a title"),
        ("totals.csv", LISTS["totals.csv"], "Total 133"),
        ("topics.json", LISTS["topics.json"], "'pets', for topics"),
        ("turkish.txt", "kir\nkır\n".encode(), "which is KIR in English"),
        ("term.csv", b"term\ncat\n", "'term'"),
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


def test_entries_that_are_not_words_are_counted_with_an_example(load, caplog):
    assert load(b"cat\ncat's\nice-cream\nb52\ndog\n") == ("CAT", "DOG")
    assert "3 entries" in caplog.text and "cat's" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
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


@pytest.mark.parametrize("text", ["ab\n" * 300, "ab," * 300, "[" + "[]," * 40 + "[]]"], ids=len)
def test_a_list_that_is_plainly_too_large_is_refused_before_it_is_split(load, monkeypatch, text):
    monkeypatch.setattr(wordlist, "MAX_WORDS", 10)
    monkeypatch.setattr(wordlist.columns, "words", lambda *_: pytest.fail("it was read"))
    with pytest.raises(InputError, match="large"):
        load(text.encode())
