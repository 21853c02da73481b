"""What must hold for every public widget, in real JupyterLab. A new widget is covered once `wb` names it."""

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.lab import STARTING_MS
from workbench.ui.widget import Widget

# The others need no arguments. These would be slow with none.
ARGUMENTS = {"SearchStepper": "'ca ts', ['cat', 'cats']"}
# No widget's work or answer may move its buttons, and no click may start a game or a training run.
HOLD_STILL = """
from ipywidgets.widgets.widget import _instances
widgets = [widget for widget in _instances.values() if hasattr(widget, "_act")]
for widget in widgets:
    widget._wait()
    widget._act = lambda action, /, **arguments: None
"""
# In the page, an action is seen at once and with its cause, so those that a timer sends can be left out.
RECORD_ACTIONS = """
window.actions = [];
panel.sessionContext.session.kernel.anyMessage.connect(window.record ??= (_, { msg, direction }) => {
    const sent = direction === "send" && msg.content.data?.content;
    if (sent?.action && ["click", "keydown", "submit"].includes(window.event?.type))
        actions.push(sent.action);
});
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


@pytest.fixture
def count_saves(lab):
    """The page counts saves in place of making them, since two at once can raise "File Changed"."""
    lab.write()
    lab.on_notebook(
        "window.saves = 0; panel.context.save = async () => { saves += 1 };"
        "panel.context.createCheckpoint = async () => {}"
    )
    yield
    lab.on_notebook("delete panel.context.save; delete panel.context.createCheckpoint")


def test_shift_enter_gives_each_the_keys_and_the_host_keeps_its_own(lab, cells, count_saves):
    lab.write(*cells.values(), "")
    before, keyboard = sources(lab), lab.page.keyboard
    lab.page.locator(".jp-Cell .cm-content").first.click()
    keyboard.press("Shift+Enter")
    for number, name in enumerate(cells):
        keyboard.press("Shift+Enter")
        with_focus = lab.widgets.nth(number).and_(lab.page.locator(".wb:focus-within"))
        expect(with_focus, name).to_have_count(1, timeout=STARTING_MS)
        for key in ("a", "x", "Control+Backspace", "Control+s"):
            keyboard.press(key)
        lab.page.wait_for_function(f"saves === {number + 1}")
    assert sources(lab) == before


def test_each_keeps_the_rules_from_run_all_to_a_restart(lab, cells):
    """One test, since showing all the widgets costs more than any of its parts."""
    widgets = run_all_gives_none_the_focus(lab, cells)
    a_double_click_or_a_held_key_is_one_action(lab, widgets)
    only_its_own_click_answers_a_question(lab, widgets)
    each_is_legible_in_the_dark(lab, widgets)
    each_says_when_python_has_gone(lab, widgets)


def run_all_gives_none_the_focus(lab, cells):
    lab.write(*cells.values(), "")
    lab.page.get_by_role("menuitem", name="Run", exact=True).click()
    lab.page.locator(".lm-Menu [data-command$=':run-all'], .lm-Menu [data-command$=':run-all-cells']").click()
    widgets = shown(lab, cells)
    lab.execute(HOLD_STILL)
    expect(lab.page.locator(".wb-work:visible")).to_have_count(0)
    lab.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert lab.page.locator(".wb:focus-within").count() == 0
    lab.on_notebook(RECORD_ACTIONS)
    return widgets


def actions(lab):
    """Those sent since the last call."""
    return lab.page.evaluate("actions.splice(0)")


def hold(lab, key):
    for _ in range(3):
        lab.page.keyboard.down(key)
    lab.page.keyboard.up(key)
    return actions(lab)


def a_double_click_or_a_held_key_is_one_action(lab, widgets):
    sent = {"double click": {}, "Enter on a button": {}, "x": {}}
    for name, widget in widgets.items():
        widget.focus()
        sent["x"][name] = hold(lab, "x")
        buttons = widget.locator("button:visible:enabled:not([data-repeats], [data-repeats] *, [inert] *)")
        if buttons.count():
            buttons.last.dblclick()
            sent["double click"][name] = actions(lab)
        if buttons.count():
            buttons.last.focus()
            sent["Enter on a button"][name] = hold(lab, "Enter")
    for gesture, by_widget in sent.items():
        assert any(by_widget.values()), f"{gesture} did nothing anywhere"
        repeated = {name: done for name, done in by_widget.items() if len(done) > len(set(done))}
        assert not repeated, f"{gesture}: {repeated}"


def only_its_own_click_answers_a_question(lab, widgets):
    lab.execute("for widget in widgets: widget._confirm('Sure?', 'Lose it', print)")
    for name, widget in widgets.items():
        yes = widget.locator("[role=alertdialog] button", has_text="Lose it")
        expect(yes, name).to_be_enabled()
        yes.dispatch_event("click", {"detail": 2})
        widget.focus()
        lab.page.keyboard.press("e")
        lab.page.keyboard.press("Escape")
        assert actions(lab) == ["never_mind"], name
    lab.execute("for widget in widgets: widget._on_never_mind()")
    expect(lab.page.locator(".wb[data-asking]")).to_have_count(0)


def each_is_legible_in_the_dark(lab, widgets):
    lab.theme("Dark")
    faint = {name: widget.evaluate(FAINT_TEXT) for name, widget in widgets.items()}
    assert faint == {name: [] for name in widgets}


def each_says_when_python_has_gone(lab, widgets):
    lab.restart_kernel()
    before = sources(lab)
    for name, widget in widgets.items():
        expect(widget.locator(".wb-veil [role=alert]"), name).to_contain_text("Run All Cells")
        assert widget.locator("> :not([inert], .wb-veil)").count() == 0
        widget.focus()
        lab.page.keyboard.type("ax")
    assert sources(lab) == before


def test_widgets_live_through_a_reload(lab, cells):
    """Only three: on a busy machine, a page that holds them all at times gets none of them back."""
    cells = {name: cells[name] for name in ("BoardViewer", "HangmanGame", "HangmanStepper")}
    lab.run(*cells.values(), "")
    lab.execute(HOLD_STILL)
    lab.reload()
    widgets = shown(lab, cells)
    lab.execute("for widget in widgets: widget._say('Still here.')")
    for name, widget in widgets.items():
        expect(widget, name).to_contain_text("Still here.")
