"""What the base gives every widget, on a widget that has nothing else."""

import sys
from pathlib import Path

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.page import act, request, state
from workbench.lexicon import edits
from workbench.ui.widget import Widget

BARE = f"""
import sys, time
from workbench.lexicon import define
from workbench.ui.scripts import script
from workbench.ui.widget import Widget

class Bare(Widget):
    _esm = script({Path(__file__).with_name("bare.js").as_posix()!r})
    games = 0

    def _on_new(self):
        self._confirm("Start again? <b>This game will be lost.", "Start again", self.start)

    def _define(self, word):
        return define(word)

    def start(self):
        self.games += 1

one = Bare()
one
"""


def test_only_yes_passes_a_question_and_only_once():
    widget, done = Widget(), []
    for answers in (["never_mind", "go_ahead"], ["go_ahead", "go_ahead"]):
        widget._confirm("Sure?", "Yes", lambda answers=answers: done.append(answers[0]))
        for answer in answers:
            act(widget, answer)
    assert (done, state(widget, "_asking")) == (["go_ahead"], {})


def test_a_damaged_file_of_the_user_s_is_reported(home):
    widget = Widget()
    (home / "words.json").write_text("{")
    widget._on_look = lambda: edits.in_force("wordhunt")
    act(widget, "look")
    assert "words.json" in widget.message["text"]


def test_in_colab_a_thread_sends_nothing_until_the_page_asks(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", pytest)
    widget, page = Widget(), {}
    monkeypatch.setattr(widget.comm, "send", lambda data, buffers: page.update(data["state"]))
    widget._in_background("Working", lambda _: widget._say("Done."))
    widget._wait()
    assert "message" not in page
    request(widget, "changes")
    assert (page["message"]["text"], page["_work"]) == ("Done.", {})


def test_a_definition_a_question_and_work_that_colab_must_ask_about(lab):
    in_colab = "sys.modules['google.colab'] = sys; one = Bare(); del sys.modules['google.colab']"
    widget = lab.run(BARE.replace("one = Bare()", in_colab))
    widget.get_by_text("MICE").hover()
    expect(widget.get_by_role("tooltip")).to_contain_text("mouse")

    dialog = widget.get_by_role("alertdialog")
    widget.get_by_role("button", name="New").dblclick()
    expect(dialog).to_contain_text("<b>This game")
    lab.page.keyboard.press("Enter")
    expect(dialog).to_be_hidden()
    for key in ("Tab", "Shift+Tab", "Enter"):  # until Tab, a button that was clicked takes no key
        lab.page.keyboard.press(key)
    dialog.get_by_role("button", name="Start again").click()
    expect(dialog).to_be_hidden()
    assert lab.evaluate("one.games") == 1

    lab.execute("one._in_background('Working', lambda _: time.sleep(0.3), lambda _: one._say('Done.'))")
    expect(widget.get_by_role("status")).to_have_text("Done.")
    expect(widget.locator(".wb-work")).to_be_hidden()

    widget.get_by_role("button", name="Shrink").dblclick()  # the second press lands outside the widget
    expect(widget).to_be_focused()


def test_in_colab_a_viewer_hears_of_a_dictionary_edit_made_elsewhere(lab):
    in_colab = "import sys; sys.modules['google.colab'] = sys; one = wb.BoardViewer('to ol')"
    words = lab.run(f"{in_colab}; del sys.modules['google.colab']; one").locator("tbody").first
    expect(words).to_contain_text("TOOL")
    lab.execute("wb.lexicon.edits.remove('tool')")
    expect(words).not_to_contain_text("TOOL")


def test_it_hears_python_though_its_script_loaded_too_late_for_anywidget(lab):
    lab.page.evaluate(
        "window.realTimeout = AbortSignal.timeout;"
        "AbortSignal.timeout = () => ({ addEventListener: (_, giveUp) => giveUp() }); null"
    )
    try:
        widget = lab.run(BARE.replace("Bare()", "Bare(); one._say('Missed.')"))
        expect(widget.get_by_role("status")).to_have_text("Missed.")
    finally:
        lab.page.evaluate("AbortSignal.timeout = realTimeout; null")
    widget.get_by_role("button", name="New").click()
    expect(widget.get_by_role("alertdialog")).to_be_visible()


@pytest.mark.ends_kernel
def test_it_says_when_python_is_silent_and_when_it_has_died(lab):
    widget = lab.run(BARE, "one.comm.on_msg(None)")
    widget.get_by_role("button", name="New").click()
    expect(widget.get_by_text("hasn't answered")).to_be_visible()
    lab.on_notebook("panel.sessionContext.session.kernel.requestExecute({ code: 'os._exit(1)' })")
    expect(widget.get_by_role("alert")).to_contain_text("Python has stopped")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()


def test_a_notebook_that_is_exported_with_its_widgets_shows_their_pictures_offline(lab, browser):
    widget = lab.run("wb.HangmanGame('cat')")
    expect(widget).to_be_visible()
    expect(lab.page.locator(".wb-still")).to_be_hidden()
    notebook = nbformat.reads(lab.on_notebook("return panel.model.toString()"), as_version=4)
    view = notebook.cells[-1].outputs[-1].data["application/vnd.jupyter.widget-view+json"]
    held = {"state": {view["model_id"]: {}}, "version_major": 2, "version_minor": 0}
    for metadata in ({}, {"widgets": {"application/vnd.jupyter.widget-state+json": held}}):
        notebook.metadata.update(metadata)
        with browser.new_context(offline=True) as context:
            page = context.new_page()
            page.set_content(HTMLExporter().from_notebook_node(notebook)[0])
            expect(page.locator(".jp-OutputArea img:visible")).to_have_count(1)
