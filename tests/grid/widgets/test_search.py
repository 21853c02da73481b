import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, captions_of, shown_at, state
from workbench.grid.draw.trie import HEIGHT, WIDTH, TrieDrawing
from workbench.grid.widgets import search

WORDS = ["at", "cat", "cats", "cast", "act", "dog"]


@pytest.fixture
def stepper():
    return wb.SearchStepper("ca ts", WORDS)


def test_the_last_step_has_the_solvers_total():
    stepper = wb.SearchStepper()
    assert (
        stepper.steps[-1].total == wb.wordhunt.solve(stepper.board, wb.Lexicon.default().inoffensive()).total
    )


def test_with_nothing_to_cut_every_path_is_tried():
    assert len(wb.SearchStepper("aaa aaa aaa", ["a" * 9]).steps) == 10_305


def test_each_caption_says_why_the_search_goes_on_or_turns_back(stepper):
    captions = captions_of(stepper)
    assert captions[0] == "Start at A1. C is the start of a word. It can go on with A."
    assert captions[2] == "Go on to A2. CAT is a word: 100 points. It can go on with S."
    assert captions[3] == "Go on to B2. CATS is a word: 400 points. No longer word begins with it."
    assert (
        captions[6]
        == "Back up to C and try A2. No word starts with CT, so every longer path this way is cut."
    )
    assert any("AT is a word, but too short" in caption for caption in captions)


def test_a_word_met_twice_counts_once():
    captions = captions_of(wb.SearchStepper("to ol", ["tool", "tools"]))
    assert sum("400 points" in caption for caption in captions) == 1
    assert sum("counts only once. No free neighbour" in caption for caption in captions) == 1


def test_jumps_go_by_word_and_over_a_branch(stepper):
    def after(jump):
        stepper.step = state(stepper, "_shown")["jumps"][jump]
        return stepper.steps[stepper.step].letters

    assert [after("next"), after("next"), after("previous"), after("skip")] == ["CAT", "CATS", "CAT", "CAS"]
    act(stepper, "find", word=" act ")
    assert (stepper.steps[stepper.step].letters, state(stepper, "_shown")["jumps"]["next"]) == ("ACT", None)


def test_other_rules_and_languages_are_searched_as_they_are_solved():
    board, options = wb.Board.parse("añ (s/o)o", tw="B2"), {"rules": "ruzzle", "language": "es"}
    stepper = wb.SearchStepper(board, ["año", "años", "as"], **options)
    assert stepper.steps[-1].total == wb.solve(board, ["año", "años", "as"], **options).total
    captions = " ".join(captions_of(stepper))
    assert "AÑO was found before, but this path scores 6 more." in captions
    assert stepper.steps[stepper.find("Años")].letters == "AÑOS"


@pytest.mark.slow
def test_with_no_pruning_it_finds_the_same_words_in_more_steps(stepper, monkeypatch):
    whole = wb.SearchStepper("ca ts", WORDS, prune=False)
    assert (len(whole.steps), whole.steps[-1].total) == (64, stepper.steps[-1].total)
    every, pruned = (line.get_ydata() for line in whole.plot().axes[0].lines)
    assert (list(every), sum(pruned)) == ([4, 12, 24, 24], len(stepper.steps))
    monkeypatch.setattr(search, "MAX_PAGE_STEPS", 10)
    assert "the first 10." in state(wb.SearchStepper("ca ts", WORDS, prune=False), "_panel")["note"]


@pytest.mark.parametrize(("word", "cause"), [("dog", "no path"), ("tac", "lexicon"), ("at", "too short")])
def test_a_word_that_is_never_found_says_why(stepper, word, cause):
    with pytest.raises(wb.InputError, match=cause):
        stepper.find(word)


@pytest.mark.parametrize(
    ("board", "words", "qu"),
    [
        ("qi ta", ["quit", "qi", "quite"], True),
        ("aq it", ["qi"], True),
        ("a", [], False),
        (".a b.", WORDS, False),
    ],
)
def test_every_step_of_an_odd_search_can_be_drawn(board, words, qu):
    stepper = wb.SearchStepper(board, words, qu=qu)
    for step in range(len(stepper.steps)):
        shown = shown_at(stepper, step)
        tiles = ElementTree.fromstring(shown["picture"]).findall(".//*[@class='wb-tile']")
        assert len(tiles) == len(stepper.board.cells) and shown["caption"]


@pytest.mark.parametrize("letters", ["A", "ZZZZ", "REPLASTERING", "REQ", "UNQX", "COUNTERX"])
def test_the_trie_stays_inside_its_picture(letters):
    drawn = "".join(TrieDrawing(wb.Lexicon.default()).pieces(letters, ""))
    places = re.findall(r'(?:<text x="|translate\()([1-9][\d.]*|-[\d.]+)(?:" y="| )([-\d.]+)', drawn)
    assert len(places) > 10
    for x, y in places:
        assert 0 < float(x) < WIDTH
        assert 0 < float(y) < HEIGHT


def test_a_run_converts_to_pandas_and_saves(stepper, tmp_path):
    assert stepper.to_pandas().loc[2].tolist() == ["A1 B1 A2", "CAT", "word", 1, 100]
    with Image.open(stepper.save_gif(tmp_path / "cat.gif", stop=stepper.find("cats") + 1)) as gif:
        assert gif.n_frames == 4


@pytest.mark.slow
def test_a_whole_real_run_saves_in_under_a_megabyte(tmp_path):
    stepper = wb.SearchStepper("dtio fors npat lfin")
    assert len(stepper.steps) > 3_900
    assert stepper.save_html(tmp_path / "run.html").stat().st_size < 1e6


def test_a_search_too_long_to_keep_is_refused(monkeypatch):
    monkeypatch.setattr(search, "MAX_STEPS", 10)
    with pytest.raises(wb.InputError, match="large"):
        wb.SearchStepper()


def test_it_works_by_keyboard_and_stacks_when_narrow(lab):
    widget = lab.run(f"wb.SearchStepper('ca ts', {WORDS})")
    caption, keyboard = widget.locator(".wb-caption"), lab.page.keyboard
    widget.focus()
    keyboard.press("n")
    expect(caption).to_contain_text("CAT is a word")
    keyboard.press("ArrowRight")
    expect(caption).to_contain_text("CATS is a word")
    widget.get_by_label("Go to a word").fill("dog")
    keyboard.press("Enter")
    expect(widget.get_by_role("status")).to_contain_text("no path")

    widget.get_by_label("Prune").click()
    expect(widget.locator(".wb-position")).to_have_text("4 / 64")
    expect(widget.locator(".wb-search-plot")).to_be_visible()

    board, trie = widget.locator(".wb-stage > svg").all()
    assert board.bounding_box()["x"] + board.bounding_box()["width"] <= trie.bounding_box()["x"]
    lab.page.set_viewport_size({"width": 480, "height": 1400})
    lab.page.wait_for_function(
        "([a, b]) => a.getBoundingClientRect().bottom <= b.getBoundingClientRect().top",
        arg=[board.element_handle(), trie.element_handle()],
    )


FAULTY = """
def my_search(board, words, show):
    found = set()

    def extend(path):
        show(path)
        if board.spell(path) in words:
            found.add(board.spell(path))
        if words.has_prefix(board.spell(path)):
            for cell in board.neighbours[path[-1]]:
                extend([*path, cell])

    for cell in board.cells[1:]:
        extend([cell])
    return found
"""


def test_stepping_through_a_faulty_search_names_its_faults(lab):
    widget = lab.run(FAULTY, "wb.SearchStepper('ca ts', ['cat', 'tact'], search=my_search, rules='boggle')")
    caption, report = widget.locator(".wb-caption"), widget.locator(".wb-search-report")
    expect(report).to_contain_text("CAT no path started at A1")
    expect(report).to_contain_text("TACT its path uses the tile A2 twice")
    widget.get_by_role("button", name="Next word").click()
    expect(caption).to_contain_text("This path uses the tile A2 twice. So TACT is wrongly found.")
    lab.page.keyboard.press("ArrowLeft")
    expect(caption).not_to_contain_text("TACT is")
    report.get_by_role("button", name="TACT").click()
    expect(caption).to_contain_text("TACT is wrongly found")


def test_the_saved_page_stacks_when_narrow(stepper, browser, tmp_path):
    with browser.new_context(viewport={"width": 390, "height": 900}) as context:
        page = context.new_page()
        page.goto(stepper.save_html(tmp_path / "cat.html").as_uri())
        expect(page.locator(".wb-stage > svg")).to_have_count(2)
        board, trie = (panel.bounding_box() for panel in page.locator(".wb-stage > svg").all())
    assert board["y"] + board["height"] <= trie["y"]
    assert trie["x"] + trie["width"] <= 390
