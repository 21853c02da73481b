"""What must hold for every public widget, in real JupyterLab. A new widget is covered once `wb` names it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.lab import STARTING_MS
from tests.page import is_blank, still
from workbench.ui.widget import Widget

# The others need no arguments. These would be slow with none.
ARGUMENTS = {"SearchStepper": "'ca ts', ['cat', 'cats']"}
# For the widget last shown: no work or answer may move its buttons, and no click may start a game.
HOLD_STILL = """
from tests.page import wait
wait(_)
_._act = lambda action, /, act=_._act, **arguments: action == "never_mind" and act(action)
"""
WAIT_FOR_ALL = "from tests.page import wait\nfor widget in Out.values(): wait(widget)"
# In the page, an action is seen at once and with its cause, so those that a timer sends can be left out.
RECORD_ACTIONS = """
window.actions = [];
panel.sessionContext.session.kernel.anyMessage.connect(window.record ??= (_, { msg, direction }) => {
    const sent = direction === "send" && msg.content.data?.content;
    if (sent?.action && ["click", "keydown", "submit"].includes(window.event?.type))
        actions.push(sent.action);
});
"""
COUNT_CLICKS = """(root) => {
    window.clicks = 0;
    root.addEventListener("click", ({ isTrusted }) => (clicks += isTrusted), true);
}"""
SHOW_ALONE = """(root) => {
    for (const other of document.querySelectorAll(".jp-OutputArea .wb"))
        other.style.display = other === root ? "" : "none";
}"""
# The page is busy for longer than ipywidgets will wait, from just as it takes in the widgets' states.
STALL = """if (sessionStorage.stall) {
    delete sessionStorage.stall;
    window.lost = 0;
    const [report, parse] = [console.error, JSON.parse];
    console.error = (error, ...more) => report(error, ...more, (lost += /model not found/.test(error)));
    JSON.parse = (text, ...more) => {
        if (text?.includes?.("update_states")) for (const end = Date.now() + 2500; Date.now() < end; );
        return parse(text, ...more);
    };
}"""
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


@pytest.mark.slow
def test_each_has_a_still_picture(cells):
    for name, cell in cells.items():
        with closing(eval(cell)) as widget:
            assert not is_blank(still(widget)), name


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


@pytest.mark.ends_kernel
def test_each_keeps_the_rules_from_shift_enter_to_a_restart(lab, cells, count_saves):
    """One test, since showing the widgets costs more than any check. A page that shows them all is slow, so
    each is hidden once it has been checked."""
    lab.theme("Dark")
    lab.write(*cells.values(), "")
    lab.on_notebook(RECORD_ACTIONS)
    before, sent = sources(lab), {}
    widgets = {name: lab.widgets.nth(number) for number, name in enumerate(cells)}
    lab.page.locator(".jp-Cell .cm-content").first.click()
    lab.page.keyboard.press("Shift+Enter")
    for name, widget in widgets.items():
        shift_enter_gives_it_the_keys_and_the_host_keeps_its_own(lab, name, widget)
        lab.execute(HOLD_STILL)
        expect(widget.locator(".wb-work:visible"), name).to_have_count(0)
        assert widget.evaluate(FAINT_TEXT) == [], name
        sent[name] = after_a_double_click_and_held_keys(lab, widget)
        only_its_own_click_answers_a_question(lab, name, widget)
        widget.evaluate(SHOW_ALONE)

    for gesture in ("x", "double click", "Enter on a button"):
        by_widget = {name: each.get(gesture, []) for name, each in sent.items()}
        assert any(by_widget.values()), f"{gesture} did nothing anywhere"
        repeated = {name: done for name, done in by_widget.items() if len(done) > len(set(done))}
        assert not repeated, f"{gesture}: {repeated}"

    lab.restart_kernel()
    for name, widget in widgets.items():
        it_says_that_python_has_gone(lab, name, widget)
    assert sources(lab) == before


def shift_enter_gives_it_the_keys_and_the_host_keeps_its_own(lab, name, widget):
    lab.page.keyboard.press("Shift+Enter")
    expect(widget.and_(lab.page.locator(".wb:focus-within")), name).to_have_count(1, timeout=STARTING_MS)
    for key in ("a", "x", "Control+Backspace", "Control+s"):
        lab.page.keyboard.press(key)
    lab.page.wait_for_function("saves === 1")
    lab.page.evaluate("saves = 0; actions = []")


def actions(lab):
    """Those sent since the last call."""
    return lab.page.evaluate("actions.splice(0)")


def hold(lab, key):
    for _ in range(3):
        lab.page.keyboard.down(key)
    lab.page.keyboard.up(key)
    return actions(lab)


def after_a_double_click_and_held_keys(lab, widget):
    """The actions that each gesture sends."""
    widget.focus()
    sent = {"x": hold(lab, "x")}
    buttons = widget.locator("button:visible:enabled:not([data-repeats], [data-repeats] *, [inert] *)")
    if buttons.count():
        buttons.last.dblclick()
        sent["double click"] = actions(lab)
    if buttons.count():
        buttons.first.click()
        widget.evaluate(COUNT_CLICKS)
        for key in ("Enter", "Space"):
            lab.page.keyboard.press(key)
        assert lab.page.evaluate("clicks") == 0, "a key pressed the clicked button again"
        actions(lab)
    if buttons.count():
        lab.page.keyboard.press("Tab")
        buttons.last.focus()
        sent["Enter on a button"] = hold(lab, "Enter")
    return sent


def only_its_own_click_answers_a_question(lab, name, widget):
    lab.execute("_._confirm('Sure?', 'Lose it', print)")
    yes = widget.locator("[role=alertdialog] button", has_text="Lose it")
    # A question keeps its button disabled for half a second, which twenty widgets need not wait for.
    yes.evaluate("(button) => { button.disabled = false }")
    yes.dispatch_event("click", {"detail": 2})
    widget.focus()
    lab.page.keyboard.press("e")
    lab.page.keyboard.press("Escape")
    assert actions(lab) == ["never_mind"], name
    expect(widget, name).not_to_have_attribute("data-asking", "")


def it_says_that_python_has_gone(lab, name, widget):
    widget.evaluate(SHOW_ALONE)
    expect(widget.locator(".wb-veil [role=alert]"), name).to_contain_text("Run All Cells")
    assert widget.locator("> :not([inert], .wb-veil)").count() == 0, name
    widget.focus()
    lab.page.keyboard.type("ax")


def test_run_all_gives_none_the_focus_and_they_live_through_a_reload(lab, cells):
    lab.write(*cells.values(), "")
    lab.page.get_by_role("menuitem", name="Run", exact=True).click()
    lab.page.locator(".lm-Menu [data-command$=':run-all'], .lm-Menu [data-command$=':run-all-cells']").click()
    shown(lab, cells)
    lab.execute(WAIT_FOR_ALL)
    lab.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert lab.page.locator(".wb:focus-within").count() == 0

    lab.page.add_init_script(STALL)
    lab.page.evaluate("sessionStorage.stall = 'once'")
    lab.reload()
    widgets = shown(lab, cells)
    lab.execute("for widget in Out.values(): widget.message = {'text': 'Still here.', 'kind': 'info'}")
    for name, widget in widgets.items():
        expect(widget, name).to_contain_text("Still here.")
    assert lab.page.evaluate("lost") > 0
