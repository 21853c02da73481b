import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import workbench as wb
from tests import page
from tests.page import state
from workbench.lexicon import edits, is_offensive

WORDS = ["BAT", "CAT", "COT", "DOG", "HAT", "TOT"]


def act(widget, action, **arguments):
    """Act as the page does, wait for the work, and give what the user is told."""
    page.act(widget, action, **arguments)
    page.wait(widget)
    return widget.message.get("text", "")


def test_the_page_is_not_told_the_secret_unless_debugging():
    assert "HUBBUB" not in str(wb.HangmanGame("hubbub", WORDS).get_state())
    assert "HUBBUB" in str(wb.HangmanGame("hubbub", WORDS, debug=True).get_state())


def test_giving_up_loses_and_a_rush_ends_with_the_final_score():
    widget = wb.HangmanGame(lexicon=["a", "b"], rush=True)
    act(widget, "give_up")
    assert state(widget, "_state")["autoAdvance"]
    act(widget, "next")
    act(widget, "play", letter=widget.game.secret)
    assert state(widget, "_state")["tally"] == "Final score: 1 of 2 games won, 8 points"
    assert not state(widget, "_state")["autoAdvance"]
    act(widget, "next")
    shown = state(widget, "_state")
    assert (shown["tally"], shown["round"], widget.game.over) == ("", "Word 1 of 2", False)


def test_new_rules_keep_an_untouched_secret_and_ask_before_losing_a_game():
    widget, options = wb.HangmanGame("hubbub", WORDS), {"evil": False, "rush": False, "debug": False}
    act(widget, "options", hard=True, **options)
    assert (widget.game.secret, widget.game.lives) == ("HUBBUB", 6)
    act(widget, "play", letter="b")
    act(widget, "options", hard=False, **options)
    assert state(widget, "_asking") and widget.game.pattern == "__BB_B"
    act(widget, "go_ahead")
    assert (widget.game.pattern, widget.game.lives) == ("___", 8)


def test_hints_serve_phrases_and_typed_secrets():
    assert act(wb.HangmanGame(secrets=["zoo zoo"]), "hint").startswith("Try O.")
    assert "common words" in act(wb.HangmanGame("hubbub", ["rubber", "bubble"]), "hint")


def test_the_stepper_shows_a_functions_fault_after_its_steps():
    stepper = wb.HangmanStepper("cat", lambda pattern, wrong: "TA"[3 - pattern.count("_")], WORDS)
    assert (len(stepper.steps), stepper.message["kind"]) == (3, "error")
    assert "IndexError" in stepper.message["text"]
    stepper.step = 2
    assert "Given '_AT' and '': It failed" in state(stepper, "_shown")["caption"]


def test_a_stepper_saves_its_run_and_keeps_a_functions_name_as_text(tmp_path):
    def mine(pattern, wrong):
        return "TAC"[3 - pattern.count("_")]

    mine.__name__ = "<b>mine"
    stepper = wb.HangmanStepper("cat", mine, WORDS)
    with Image.open(stepper.save_gif(tmp_path / "run.gif")) as gif:
        assert gif.n_frames == 4
    assert "<b>mine" not in stepper.save_html(tmp_path / "run.html").read_text()


def test_a_bad_word_leaves_the_run_as_it_was_and_an_unknown_one_plays_on():
    stepper = wb.HangmanStepper("cat", lexicon=WORDS)
    options = {"length": 3, "strategy": "entropy", "lives": 8}
    assert "'_'" in act(stepper, "start", word="a_b", **options)
    assert stepper.run.position.pattern == "CAT"
    assert "model strategy" in act(stepper, "start", word="zap", **options)


def test_answers_that_no_word_fits_are_questioned_and_can_be_checked():
    stepper = wb.HangmanStepper(None, "popularity", WORDS, length=3)
    assert "contradict" in act(stepper, "answer", number=0, places=[1])
    act(stepper, "answer", number=0, places=[])
    assert len(stepper.run.steps) == 1
    assert "Answer 1 contradicts CAT" in act(stepper, "check", word="cat")
    assert "lexicon lacks ATE" in act(stepper, "check", word="ate")


def test_a_secret_that_the_lexicon_lacks_is_named_whatever_the_strategy():
    for how, plays_on in [("popularity", True), ("fixed", False), (lambda pattern, wrong: {}, False)]:
        said = wb.HangmanStepper("ate", how, ["bat", "ace", "ape", "tea"], lives=1).message["text"]
        assert "lexicon lacks ATE" in said and ("model strategy" in said) == plays_on


def test_the_scorer_follows_a_steppers_candidates():
    stepper = wb.HangmanStepper("hat", "popularity", WORDS)
    scorer = wb.BadnessScorer("cat", stepper=stepper)
    assert scorer.worst.words == ("DOG", "BAT", "HAT")
    stepper.step = 2
    assert scorer.worst.words == stepper.candidates.words == ("BAT", "CAT", "HAT")
    assert scorer.score.letters == {"C": 1000}


def test_the_hint_is_what_the_default_strategy_says():
    widget = wb.HangmanGame(length=4, seed=1)
    guess = wb.hangman.strategy().explain("____")
    assert act(widget, "hint") == f"Try {guess.letter}. {guess.reason}"


def test_the_stepper_guesses_as_solve_does():
    assert wb.HangmanStepper("jazz").run.to_text() == wb.hangman.solve("jazz").to_text()


@pytest.mark.parametrize("ready_made", [False, True])
def test_offensive_words_count_as_candidates_but_are_never_shown(ready_made):
    stepper = wb.HangmanStepper("tin", wb.hangman.strategy("popularity") if ready_made else "likely")
    scorer = wb.BadnessScorer(limit=500, stepper=stepper)
    offensive = set(filter(is_offensive, stepper.candidates))
    assert offensive
    for step in range(len(stepper.steps)):
        stepper.step = step
        shown = f"{state(stepper, '_shown')} {state(scorer, '_worst')}"
        assert not offensive & set(re.findall("[A-Z]+", shown))


def test_the_scorers_hardest_words_are_not_offensive():
    edits.remove(*(word for word in wb.Lexicon.default().of_length(3) if word not in ("TIN", "TIT")))
    scorer = wb.BadnessScorer(length=3)
    act(scorer, "plot", name="popularity")
    hardest = {word for word, *_ in state(scorer, "_hardest")["rows"]}
    assert "TIT" in scorer.lexicon and hardest == {"TIN"}


def test_a_random_word_is_any_of_a_ready_made_strategys_own_list():
    guess = wb.hangman.strategy("popularity", ["cat", "horse", "zyzzyva"])
    drawn = {wb.HangmanStepper(strategy=guess, seed=seed).run.position.pattern for seed in range(12)}
    assert drawn == {"CAT", "HORSE", "ZYZZYVA"}


def test_a_random_word_is_common_even_for_a_ready_made_strategy():
    drawn = wb.HangmanStepper(
        strategy=wb.hangman.strategy("popularity"), lives=26, seed=1
    ).run.position.pattern
    assert drawn == wb.hangman.Game.new(seed=1).secret


def test_two_games_by_key_and_by_click(lab):
    first = lab.run(
        f"wb.HangmanGame('cat', {WORDS})", "wb.HangmanGame('un año', ['uña'], lives=1, language='es')"
    )
    second = lab.widgets.nth(1)
    first.locator(".wb-hang-gallows").click()
    lab.page.keyboard.type("zzcat")
    expect(first.locator(".wb-hang-remark")).to_have_text("You win: CAT, with 7 lives left.")
    lab.page.keyboard.press("Enter")
    expect(first.locator(".wb-hang-remark")).to_have_text("The word has 3 letters.")
    lab.page.keyboard.press("z")
    expect(first.locator(".wb-hang-lives")).to_contain_text("7 of 8 lives")
    first.get_by_label("Hard").click()
    first.get_by_role("alertdialog").get_by_role("button").filter(has_not_text="New word").click()
    expect(first.get_by_label("Hard")).not_to_be_checked()
    expect(first.locator(".wb-hang-lives")).to_contain_text("7 of 8 lives")
    first.get_by_label("Hard").click()
    first.get_by_role("button", name="New word").click()
    expect(first.locator(".wb-hang-lives")).to_contain_text("6 of 6 lives")
    second.get_by_role("button", name="Ñ", exact=True).click()
    expect(second.locator(".wb-hang-word > span")).to_have_text(["", "Ñ"])
    second.get_by_role("button", name="Q", exact=True).click()
    expect(second.locator(".wb-hang-remark")).to_have_text("You lose. The phrase was UN AÑO.")
    expect(first.locator(".wb-hang-tally")).to_have_text("1 of 2 games won, 7 points")


def test_the_stepper_in_both_modes(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})  # a 768-pixel screen, less the browser's bars
    widget = lab.run(f"wb.HangmanStepper('cot', 'popularity', {WORDS})")
    widget.get_by_label("Word", exact=True).fill("hat")
    lab.page.keyboard.press("Enter")
    expect(widget.locator(".wb-position")).to_have_text("1 / 6")
    widget.get_by_label("Next").click()
    expect(widget.locator(".wb-caption")).to_contain_text("The hit removes 2 words and leaves 4.")

    widget.get_by_role("button", name="Keep it in my head").click()
    widget.get_by_label("Place 3").click()
    widget.get_by_role("button", name="That is every T").click()
    expect(widget.get_by_role("button", name="There is no A")).to_be_visible()
    lab.page.keyboard.type("3\n")
    expect(widget.get_by_role("status")).to_contain_text("contradict each other")
    expect(widget.get_by_role("status")).to_be_in_viewport(ratio=1)
    lab.page.keyboard.press("Backspace")
    expect(widget.get_by_role("button", name="There is no T")).to_be_visible()

    widget.get_by_role("button", name="There is no T").dblclick()
    expect(widget.get_by_role("button", name="There is no D")).to_be_visible()
    widget.get_by_label("Strategy").select_option("fixed")
    expect(widget.get_by_role("button", name="There is no E")).to_be_visible()
    expect(widget.locator(".wb-position")).to_have_text("2 / 2")
    widget.evaluate("(root) => root.scrollIntoView()")
    expect(widget.locator(".wb-caption")).to_be_in_viewport(ratio=1)

    widget.get_by_label("Lives").fill("4")
    lab.page.keyboard.press("Tab")
    expect(widget.locator(".wb-stage")).to_contain_text("3 of 4")
    widget.get_by_label("Lives").fill("0")
    lab.page.keyboard.press("Tab")
    expect(widget.get_by_label("Lives")).to_have_value("4")
    widget.get_by_label("Length").fill("five")
    lab.page.keyboard.press("Enter")
    expect(widget.locator(".wb-message")).to_contain_text("Give the number of letters")

    widget.get_by_label("Length").fill("3 3")
    widget.get_by_label("Lives").fill("5")
    lab.page.keyboard.press("Tab")
    widget.get_by_role("button", name="Start again").click()
    widget.get_by_label("Place 4").click()
    widget.get_by_role("button", name="That is every E").click()
    expect(widget.locator(".wb-hang-places")).to_have_text("_1_2_3E4_5_6")


def test_the_scorer_scores_lists_and_plots(lab):
    widget = lab.run(f"wb.BadnessScorer('cat', {WORDS})")
    widget.get_by_role("button", name="DOG").click()
    expect(widget.locator(".wb-hang-summary")).to_contain_text("rank 1 of 6")
    widget.get_by_label("Show").fill("5")
    lab.page.keyboard.press("Enter")
    expect(widget.locator(".wb-hang-worst tbody tr")).to_have_count(5)
    expect(widget.get_by_label("Strategy")).to_have_value("likely")
    widget.get_by_label("Strategy").select_option("popularity")
    widget.get_by_role("button", name="Plot against real misses").click()
    expect(widget.locator(".wb-hang-hardest tbody tr").first).to_contain_text("HAT")
    expect(widget.locator(".wb-hang-plot")).to_have_css("filter", "none")
    lab.theme("Dark")
    expect(widget.locator(".wb-hang-plot")).not_to_have_css("filter", "none")


def test_no_text_of_a_saved_run_is_tiny_when_narrow(browser, tmp_path):
    with browser.new_context(viewport={"width": 390, "height": 900}) as context:
        saved = context.new_page()
        saved.goto(wb.HangmanStepper("cot", "entropy", WORDS).save_html(tmp_path / "cot.html").as_uri())
        saved.get_by_label("Next").click()
        sizes = saved.locator(".wb-stage text:visible").evaluate_all(
            "(all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
        )
    assert min(sizes) >= 10


def test_the_question_is_in_sight_and_the_named_keys_work_after_any_click(lab):
    def asks(letter):
        expect(widget.locator(".wb-panel > .wb-title")).to_have_text(f"Click each place that holds {letter}.")

    lab.page.set_viewport_size({"width": 1366, "height": 650})
    lab.write("print('\\n' * 5)", "wb.HangmanStepper(strategy='fixed', length=5)", "")
    lab.page.locator(".jp-Cell .cm-content").first.click()
    for _ in range(3):
        lab.page.keyboard.press("Shift+Enter")
    widget, keyboard = lab.widgets.first, lab.page.keyboard
    expect(widget).to_be_focused()
    lab.execute("pass")  # by now JupyterLab has scrolled too
    expect(widget.locator(".wb-panel > .wb-title")).to_be_in_viewport(ratio=1)
    expect(widget.get_by_label("Length")).to_be_in_viewport(ratio=1)

    places = widget.locator(".wb-hang-places")
    widget.get_by_label("Length").fill("4")
    keyboard.press("Enter")
    expect(places).to_have_text("_1_2_3_4")
    keyboard.type("2\n")
    asks("S")
    keyboard.press("Enter")
    asks("I")
    widget.get_by_role("button", name="Undo").click()
    asks("S")
    keyboard.type("1\n")
    asks("I")
    widget.get_by_label("Place 3").click()
    keyboard.press("Enter")
    expect(places).to_have_text("S1E2I3_4")

    lives = widget.get_by_label("Lives")
    lives.click(position={"x": lives.bounding_box()["width"] - 17, "y": 10})  # its upper arrow
    expect(widget.locator(".wb-stage")).to_contain_text("9 of 9")
    keyboard.press("4")
    expect(widget.get_by_label("Place 4")).to_have_attribute("aria-pressed", "true")
    widget.get_by_label("Strategy").click()
    keyboard.press("Escape")
    keyboard.press("Backspace")
    asks("I")
