import pytest

from tests.antonemo.oracle import CHAIN


@pytest.fixture
def chain(tmp_path):
    (tmp_path / "chain.txt").write_text(CHAIN)
    return tmp_path / "chain.txt"


def test_a_solution_is_words_and_antonyms(cli, chain):
    arguments = "antonemo", "solve", "--letters", "c o l d", "--target", "bath", "--list", chain
    assert cli(*arguments, "--json").json["solution"] == [
        {"word": "COLD", "antonym": "HOT"},
        {"word": "CLOTH", "antonym": "BARE"},
    ]
    assert cli(*arguments).out.endswith("Then type BATH.\n")


def test_no_solution_exits_1(cli, chain):
    outcome = cli("antonemo", "solve", "--letters", "cold", "--target", "quiz", "--list", chain, "--json")
    assert (outcome.code, outcome.out) == (1, "")
    assert "no solution" in outcome.err


def test_a_puzzle_keeps_its_secret_until_asked_and_opens_from_its_code(cli):
    arguments = "antonemo", "puzzle", "--date", "2027-03-14", "--list", "small", "--hard"
    puzzle = cli(*arguments, "--json").json
    word = puzzle["solution"][1]["word"]
    assert word not in cli(*arguments).out
    assert word in cli(*arguments, "--solution").out
    assert cli("antonemo", "decode", puzzle["code"], "--json").json == puzzle | {"date": None, "result": None}


def test_a_list_in_another_language_is_built_and_played(cli, tmp_path, caplog):
    pairs, out = tmp_path / "pares.csv", tmp_path / "lista.txt"
    pairs.write_text("anciano,niño\nfrío,calor\n", encoding="cp1252")
    assert cli("antonemo", "build", pairs, "--out", out, "--language", "es").code == 0
    arguments = "antonemo", "solve", "--letters", "anciano", "--target", "año", "--list", out, "--json"
    assert cli(*arguments, "--language", "es").json["solution"] == [{"word": "ANCIANO", "antonym": "NIÑO"}]
    assert cli(*arguments).json["target"] == "AÑO" and not caplog.text
    assert "was saved in Spanish" in cli(*arguments, "--language", "en").err


def test_a_par_can_be_chosen(cli):
    assert cli("antonemo", "puzzle", "--seed", 1, "--par", 5, "--list", "small", "--json").json["par"] == 5


def test_build_writes_one_line_and_never_over_its_source(cli, tmp_path):
    pairs, out = tmp_path / "pairs.csv", tmp_path / "list.txt"
    pairs.write_text("happy,sad\nhappy,unhappy\ncats,dogs\n")
    assert cli("antonemo", "build", pairs, "--out", out, "--json").json["dropped"] == {
        "CATS": "plural",
        "DOGS": "plural",
    }
    assert out.read_text() == "happy,sad,unhappy;sad,happy;unhappy,happy"
    assert cli("antonemo", "build", pairs, "--out", pairs).code == 2
    assert "cats" in pairs.read_text()


def test_a_files_name_stays_text_in_the_terminal(cli, chain, tmp_path, caplog):
    out = tmp_path / "mine\u202e.txt"
    built = cli("antonemo", "build", chain, "--out", out)
    shown = cli("antonemo", "puzzle", "--seed", 1, "--hard", "--list", out)
    for text in (built.out, shown.out, caplog.text):
        assert "mine\\u202e.txt" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["puzzle", "--date", "2027-02-30"], "2027-02-30"),
        (["puzzle", "--date", "2027-02-03", "--seed", 1], "--seed"),
        (["puzzle", "--list", "huge"], "medium"),
        (["solve", "--letters", "c0ld", "--target", "hot"], "c0ld"),
        (["decode", "hello"], "share code"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    outcome = cli("antonemo", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err
