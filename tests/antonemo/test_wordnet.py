"""A database of a few senses, written as Princeton writes its own."""

import pytest

from workbench import InputError
from workbench.antonemo import AntonymList

FILES = {
    "data.adj": """\
  1 The licence comes first.
00000001 00 a 01 hot(a) 0 002 ! 00000002 a 0101 & 00000003 a 0000 | of a high heat; "hot tea"
00000002 00 a 01 cold 0 001 ! 00000001 a 0101 | of a low heat
00000003 00 s 02 scorching 0 blistering 0 001 & 00000001 a 0000 | very hot
00000004 00 a 01 green 0 001 ! 00000005 a 0101 | not ready to eat
00000005 00 a 01 ripe 0 001 ! 00000004 a 0101 | ready to eat
00000006 00 a 01 green 1 000 | of the colour of grass
""",
    "index.adj": """\
hot a 1 0 1 0 00000001
cold a 1 0 1 0 00000002
scorching a 1 0 1 0 00000003
blistering a 1 0 1 0 00000003
green a 2 0 2 1 00000006 00000004
ripe a 1 0 1 0 00000005
""",
    "cntlist.rev": "green%3:00:01:: 1 40\n",
}


@pytest.fixture
def folder(tmp_path):
    empty = {f"{kind}.{part}": "  1\n" for kind in ("data", "index") for part in ("noun", "verb", "adv")}
    for name, content in (empty | FILES).items():
        (tmp_path / name).write_text(content)
    return tmp_path


def test_direct_and_similar_antonyms_are_taken_and_rare_senses_are_not(folder):
    expected = {"HOT": "COLD", "COLD": "HOT", "SCORCHING": "COLD", "BLISTERING": "COLD"}
    assert AntonymList.from_wordnet(folder).mode() == expected


def test_synonyms_share_a_sense(folder):
    synonyms = AntonymList.from_wordnet(folder, synonyms=True)
    assert (synonyms.words, synonyms.relation) == (("BLISTERING", "SCORCHING"), "synonym")


def test_a_damaged_database_is_reported(folder):
    (folder / "data.adj").write_text(FILES["data.adj"][:60])
    with pytest.raises(InputError, match="damaged"):
        AntonymList.from_wordnet(folder)
