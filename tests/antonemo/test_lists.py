import pytest

from workbench import InputError, SetupError
from workbench.antonemo import LISTS, AntonymList, iou
from workbench.antonemo.building import LOST_ITS_PAIR
from workbench.antonemo.words import rarity, why_dropped
from workbench.lexicon import EVERYDAY, as_language, is_offensive


def test_iou_counts_distinct_letters():
    assert (iou("hot", "cold"), iou("add", "DAD"), iou("big", "small")) == (1 / 6, 1, 0)


def test_easy_has_the_lowest_iou_and_hard_the_highest():
    built = AntonymList.build({"happy": ["sad", "unhappy", "glum"]})
    assert (built.mode()["HAPPY"], built.mode(hard=True)["HAPPY"]) == ("GLUM", "UNHAPPY")


def test_ties_go_to_more_new_letters_and_then_to_the_commoner_word():
    assert AntonymList.build({"big": ["wee", "small"]}).mode()["BIG"] == "SMALL"
    assert AntonymList.build({"big": ["dour", "hour"]}).mode()["BIG"] == "HOUR"


def test_the_one_line_format_is_taken_as_it_stands(load):
    antonyms = load("idle;hot,cool,cold;warm,cold;big,small;large,small")
    assert antonyms.mode()["IDLE"] is None
    assert (antonyms.mode()["HOT"], antonyms.mode(hard=True)["HOT"]) == ("COOL", "COLD")
    assert antonyms.mode()["SMALL"] == "LARGE"
    assert "COOL" not in antonyms.mode(hard=True)


def test_the_builder_drops_words_that_would_spoil_a_puzzle_and_says_why():
    reasons = {
        "up": "too short",
        "cats": "plural",
        "mice": "plural",
        "ice cream": "phrase",
        "shit": "offensive",
        "qzxv": "unknown",
    }
    built = AntonymList.build([("hot", "cold"), *((word, "cold") for word in reasons)])
    assert built.words == ("COLD", "HOT")
    assert built.dropped == {word.upper(): why for word, why in reasons.items()}
    assert "UP" in AntonymList.build([("up", "down")], keep=["up"])


@pytest.mark.parametrize(
    ("word", "why"), [("PARIS", "name"), ("HOOEY", "slang"), ("GLASS", None), ("LESS", None)]
)
def test_names_and_slang_are_told_from_words(word, why):
    assert why_dropped(word, as_language(None)) == why


def test_the_builder_reports_both_words_of_a_pair_that_it_drops(caplog):
    built = AntonymList.build([("hot", "cold"), ("up", "down"), ("yes", "no"), ("idle",)])
    assert built.words == ("COLD", "HOT", "IDLE")
    assert built.dropped == {
        "UP": "too short",
        "DOWN": LOST_ITS_PAIR,
        "YES": LOST_ITS_PAIR,
        "NO": "too short",
    }
    assert "'down'" in caplog.text
    assert "keep=" in caplog.text


def test_pairs_in_another_language_are_built_once_it_is_named():
    pairs = [("frío", "caliente"), ("niño", "anciano"), ("sí", "no")]
    with pytest.raises(InputError, match="language="):
        AntonymList.build(pairs)
    built = AntonymList.build(pairs, language="es")
    assert (built.words, "frío" in built) == (("ANCIANO", "CALIENTE", "FRIO", "NIÑO"), True)
    with pytest.raises(InputError, match="in English"):
        AntonymList.load("small", language="es")


def test_the_everyday_list_gives_the_opposites_that_players_expect():
    everyday = AntonymList.load("everyday")
    expected = {"COLD": "HOT", "WET": "DRY", "YES": "NO", "DOWN": "UP", "OUT": "IN", "OFF": "ON"}
    expected |= {"RUN": "WALK", "LISTEN": "SPEAK", "BOUGHT": "SOLD", "GIRLS": "BOYS"}
    for hard in (False, True):
        assert {word: everyday.mode(hard)[word] for word in expected} == expected
    assert {everyday.mode(hard)["RIGHT"] for hard in (False, True)} == {"LEFT", "WRONG"}
    assert {everyday.mode()[word] for word in ("TABLE", "OFFICE", "WONDER", "BECAUSE")} == {None}
    assert not any(map(is_offensive, everyday))


def test_a_list_that_loses_every_word_says_why():
    with pytest.raises(InputError, match="too short"):
        AntonymList.build([("up", "down")])


def test_a_loaded_file_holds_nothing_back(load):
    assert load("up,down\ncats,dogs").words == ("CATS", "DOGS", "DOWN", "UP")


@pytest.mark.parametrize("name", sorted(set(LISTS) - {"everyday"}))
def test_a_shipped_list_has_no_word_to_drop_and_comes_back_from_a_file(name, tmp_path):
    antonyms = AntonymList.load(name)
    assert not [word for word in antonyms if why_dropped(word, as_language(None))]
    assert AntonymList.load(antonyms.save(tmp_path / "copy.txt")).fingerprint == antonyms.fingerprint


def test_the_shipped_lists_have_their_sizes():
    small, medium, large = map(AntonymList.load, ["small", "medium", "large"])
    assert 490 < len(small) < 510 < 4_900 < len(medium) < 5_100 < len(large)
    assert max(map(rarity, small)) <= EVERYDAY
    assert {"HOT", "BIG", "HAPPY"} <= set(small)


def test_a_name_stays_text_in_the_table():
    html = AntonymList.build([("hot", "cold")], name="<script>")._repr_html_()
    assert "&lt;script&gt;: 2 words" in html
    assert ">COLD</td>" in html


def test_the_words_round_a_word_reach_two_pairs_out(load):
    around = load("hot,cold;cold,warm;warm,cool;icy,hot").around("hot")
    assert around.branches == {"COLD": ("WARM",), "ICY": ()}
    assert set(around.to_networkx().edges) == {("HOT", "COLD"), ("COLD", "WARM"), ("ICY", "HOT")}
    assert around.to_pandas().iou[0] == 1 / 6


def test_a_misspelt_word_gets_suggestions():
    with pytest.raises(InputError, match="Try HAPPY"):
        AntonymList.load("small").around("hapy")


def test_a_missing_wordnet_says_how_to_get_it(tmp_path):
    with pytest.raises(SetupError, match="wordnet-base"):
        AntonymList.from_wordnet(tmp_path)
