"""What must hold for every public widget, in real JupyterLab. A new widget is covered once `wb` names it."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.lab import STARTING_MS
from workbench.ui.widget import Widget

# The others need no arguments. These would be slow with none.
ARGUMENTS = {"SearchStepper": "'ca ts', ['cat', 'cats']"}
RECORD_ACTIONS = """
from ipywidgets.widgets.widget import _instances
actions, widgets = [], [widget for widget in _instances.values() if hasattr(widget, "_act")]
for widget in widgets:
    widget._act = lambda action, /, **arguments: actions.append([action, arguments])
"""
FAINT_TEXT = """(root) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    function brightness(colours) {
        for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }
    const behind = (element) =>
        element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];
    return [...root.querySelectorAll(":not(svg *, option, :disabled)")].filter((element) => {
        const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        if (!hasText || !element.checkVisibility()) return false;
        const [paper, ink] = [behind(element), [...behind(element), getComputedStyle(element).color]];
        const ratio = brightness(paper) / brightness(ink);
        return Math.max(ratio, 1 / ratio) < 3;
    }).map((element) => element.textContent);
}"""


@pytest.fixture(scope="module")
def cells():
    """For each widget's name, a cell that shows it."""
    kinds = {name: getattr(wb, name) for name in wb.__all__ if name[0].isupper()}
    names = [name for name, kind in kinds.items() if isinstance(kind, type) and issubclass(kind, Widget)]
    assert len(names) > 15
    return {name: f"wb.{name}({ARGUMENTS.get(name, '')})" for name in names}


def shown(lab, cells):
    try:
        expect(lab.widgets).to_have_count(len(cells), timeout=STARTING_MS)
    except AssertionError as error:
        error.add_note(
            f"The cells show: {[text[:40] for text in lab.page.locator('.jp-OutputArea').all_inner_texts()]}"
        )
        raise
    return dict(zip(cells, lab.widgets.all(), strict=True))


def sources(lab):
    return lab.on_notebook("return panel.model.toJSON().cells.map((cell) => [cell.cell_type, cell.source])")


def test_shift_enter_gives_each_the_keys_and_the_host_keeps_its_own(lab, cells):
    lab.write(*cells.values(), "")
    before, keyboard = sources(lab), lab.page.keyboard
    lab.page.evaluate(
        "window.saves = 0; jupyterapp.commands.commandExecuted.connect("
        "window.countSaves ??= (_, { id }) => { saves += id === 'docmanager:save' })"
    )
    lab.page.locator(".jp-Cell .cm-content").first.click()
    keyboard.press("Shift+Enter")
    for number, name in enumerate(cells):
        keyboard.press("Shift+Enter")
        expect(lab.widgets.nth(number).and_(lab.page.locator(":focus-within")), name).to_have_count(1)
        for key in ("a", "m", "x", "d", "d", "Control+Backspace", "Control+s"):
            keyboard.press(key)
        lab.page.wait_for_function(f"saves === {number + 1}")
    assert sources(lab) == before


def test_a_double_click_or_a_held_key_is_one_action_and_passes_no_question(lab, cells):
    lab.write(*cells.values(), "")
    lab.page.get_by_role("menuitem", name="Run", exact=True).click()
    lab.page.locator(".lm-Menu [data-command$=':run-all'], .lm-Menu [data-command$=':run-all-cells']").click()
    widgets, keyboard = shown(lab, cells), lab.page.keyboard
    expect(lab.page.locator(".wb:focus-within"), "Run All gives no widget the focus").to_have_count(0)
    lab.execute(RECORD_ACTIONS)
    for widget in widgets.values():
        buttons = widget.locator("button:visible:enabled:not([data-repeats], [data-repeats] *)")
        if buttons.count():
            buttons.last.dblclick()
        widget.focus()
        for key in ("x", "Enter"):
            for _ in range(3):
                keyboard.down(key)
            keyboard.up(key)
        lab.execute("actions.append(None)")
    runs = [[*run] for action, run in groupby(lab.evaluate("actions")) if action]
    assert len(runs) > len(cells) / 2
    assert [run for run in runs if len(run) > 1] == []

    lab.execute("actions.clear()\nfor widget in widgets: widget._confirm('Sure?', 'Lose it', print)")
    for name, widget in widgets.items():
        yes = widget.get_by_role("alertdialog").get_by_role("button", name="Lose it")
        expect(yes, name).to_be_enabled()
        yes.dispatch_event("click", {"detail": 2})
        widget.focus()
        keyboard.press("e")
        keyboard.press("Escape")
    assert lab.evaluate("actions") == [["never_mind", {}]] * len(cells)


def test_each_is_legible_in_the_dark_lives_through_a_reload_and_says_when_python_has_gone(lab, cells):
    lab.run(*cells.values(), "")
    lab.theme("Dark")
    faint = {name: widget.evaluate(FAINT_TEXT) for name, widget in shown(lab, cells).items()}
    assert faint == {name: [] for name in cells}

    lab.reload()
    widgets = shown(lab, cells)
    lab.execute(f"{RECORD_ACTIONS}    widget._say('Still here.')")
    for name, widget in widgets.items():
        expect(widget, name).to_contain_text("Still here.")

    lab.restart_kernel()
    before = sources(lab)
    for name, widget in widgets.items():
        expect(widget.get_by_role("alert"), name).to_contain_text("Run All Cells")
        assert widget.locator("> :not([inert], .wb-veil)").count() == 0
        widget.focus()
        lab.page.keyboard.type("ax")
    assert sources(lab) == before
