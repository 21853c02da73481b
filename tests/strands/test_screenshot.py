"""From a picture to the answer, by each way in: Python, the commands, the viewer and the phone."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, state
from tests.strands.puzzle import ANSWER, BOARD, screenshot
from workbench.viewer.choices import Choices
from workbench.viewer.phone import server
from workbench.viewer.phone.answer import Answer, Asked


@pytest.fixture(scope="module")
def reading():
    return wb.read_board(screenshot())


@pytest.fixture
def file(tmp_path):
    (tmp_path / "today.png").write_bytes(screenshot())
    return tmp_path / "today.png"


def spoils(text):
    return any(word in text for word in ANSWER)


@pytest.mark.parametrize(
    ("look", "count"),
    [
        ({}, 8),
        ({"dark": False, "zoom": 1.3, "count": "3 of 10 theme words found."}, 10),
        ({"clue": ("Whether it rains or shines,", "we know it first"), "zoom": 3}, 8),
        ({"count": "View Results"}, None),
    ],
)
def test_the_count_and_the_clue_are_read(look, count):
    read = wb.read_board(screenshot(**look))
    assert (read.rules, str(read.board), read.count) == ("strands", BOARD, count)
    assert read.clue == " ".join(look.get("clue", ["Looking ahead"])).upper()


def test_a_reading_brings_its_count_unless_another_is_named(reading):
    assert {len(cover) for cover in wb.strands.solve(reading, limit=50)} == {8}
    assert {len(cover) for cover in wb.strands.solve(reading, count=9)} == {9}


@pytest.mark.parametrize("command", [["solve"], ["strands", "solve"]])
def test_the_commands_give_the_answer_or_only_hints(cli, file, command):
    solutions = cli(*command, file, "--limit", 2, "--json").json["solutions"]
    assert len(solutions) == 2 and tuple(each["word"] for each in solutions[0]) == ANSWER
    assert "WEATHERMAP, the spangram: A5" in cli(*command, file).out
    for form in ([], ["--json"]):
        out = cli(*command, file, "--hints", *form).out
        assert "spangram" in out and not spoils(out)


def test_a_found_word_is_the_only_one_that_hints_show(cli):
    typed = ["solve", "--grid", BOARD.replace(" ", ""), "--rules", "strands", "--found", "cloud"]
    assert [word for word in ANSWER if word in cli(*typed, "--hints").out] == ["CLOUD"]
    assert "WEATHERMAP" in cli(*typed).out


def test_a_rules_file_of_the_same_name_is_the_users_own_game(cli, tmp_path):
    (rules := tmp_path / "strands.toml").write_text("points = { 3 = 1 }")
    assert "plays" in cli("solve", "--grid", "cat dog", "--rules", rules, "--json").json
    assert "CAT" in wb.BoardViewer("cat dog", rules=rules).plays


def test_the_commands_say_what_they_cannot_do(cli, file):
    partial = cli("strands", "solve", "--grid", "cats qqqq", "--count", 2, "--json")
    assert partial.json["solutions"] == [] and partial.json["partial"] and "No cover" in partial.err
    assert "Word Hunt, not Strands" in cli("strands", "solve", wb.sample_picture()).err
    assert "--rules count" in cli("solve", file, "--common").err
    assert [(each["count"], each["clue"]) for each in cli("read", file, "--json").json] == [
        (8, "LOOKING AHEAD")
    ]


def test_what_is_said_of_a_puzzle_can_be_undone_and_goes_with_its_board(reading):
    def told():
        return [control["value"] for control in state(viewer, "_game")["puzzle"]]

    viewer = wb.BoardViewer(reading)
    assert viewer.plays.words == ANSWER and not spoils(viewer._still())
    act(viewer, "set", name="wrong", value="sleet")
    assert "SLEET" not in viewer.plays and told() == ["", "sleet", 8, "LOOKING AHEAD"]
    act(viewer, "undo")
    act(viewer, "hints", shown=False)
    assert viewer.plays.words == ANSWER and spoils(viewer._still())
    viewer.show("olen owni fabl decr nimi")
    assert told() == ["", "", None, ""] and "DENIM" in viewer.plays and state(viewer, "_board")["showsHints"]


def test_a_shortcut_gets_hints_unless_it_asks_for_the_words(reading):
    def answer(**asked):
        return Answer.of(Choices().draft_of_reading(reading), Choices(), Asked(**asked))

    assert "The spangram lies on" in answer().as_text() and not spoils(answer().as_text())
    assert all(word in answer(hints="off").as_text() for word in ANSWER)
    assert len(answer(count="9").as_json()["solutions"][0]) == 9


def ask_for_hints(panel):
    """One word in three steps, which is then struck out; then a word that was found, and all of them."""
    rows, marks = panel.locator(".wb-cover-word"), panel.locator(".wb-path")
    expect(rows).to_have_count(8)
    assert not spoils(panel.inner_text()) and not marks.locator("*").count()
    hint = panel.get_by_role("button", name="Hint for Word 1")
    hint.dblclick()
    expect(rows.nth(1)).to_contain_text("lies on A1 B1 C1 B2 C3")
    expect(marks.locator("circle")).to_have_count(5)
    hint.click()
    expect(rows.nth(1)).to_contain_text("starts with the S at C3")
    expect(marks.locator("polyline")).to_have_count(0)
    hint.click()
    expect(marks.locator("polyline")).to_have_count(1)
    panel.get_by_role("button", name="SLEET is wrong").click()
    expect(panel.get_by_label("Wrong", exact=True)).to_have_value("SLEET")
    expect(panel.get_by_role("button", name="Hint for", disabled=False)).to_have_count(8)
    panel.get_by_label("Wrong", exact=True).fill("")
    panel.get_by_label("Found", exact=True).fill("zebra")
    panel.get_by_label("Found", exact=True).press("Enter")
    expect(panel.locator(".wb-cover")).to_contain_text("ZEBRA is not on the board")
    expect(rows).to_have_count(8)
    panel.get_by_label("Found", exact=True).fill("weather map")
    panel.get_by_label("Found", exact=True).press("Enter")
    expect(rows.first).to_contain_text("WEATHERMAPfound")
    panel.get_by_role("button", name="Show the words").click()
    expect(rows.locator("b")).to_have_text(list(ANSWER))
    expect(marks.locator("polyline")).to_have_count(8)


def test_the_viewer_gives_hints_in_steps(lab, file):
    viewer = lab.run(f"wb.BoardViewer({str(file)!r})")
    ask_for_hints(viewer)
    viewer.get_by_label("Rules").select_option("count")
    expect(viewer.locator(".wb-cover")).to_be_hidden()
    expect(viewer.locator(".wb-path polyline")).to_have_count(0)


def test_the_phone_gives_hints_in_steps(browser, monkeypatch, reading, file):
    def solve(picture, asked):
        return Answer.of(Choices().draft_of_reading(reading), Choices(), asked)

    monkeypatch.setattr(server, "warm_up", lambda: None)
    with (
        closing(server.PhoneServer(solve, "127.0.0.1", 0)) as listening,
        browser.new_context(viewport={"width": 320, "height": 600}, is_mobile=True) as context,
    ):
        phone = context.new_page()
        phone.goto(listening.url)
        phone.get_by_label("Screenshot").set_input_files(file)
        ask_for_hints(phone.locator("main"))
        assert phone.evaluate("document.documentElement.scrollWidth") == 320
