"""The viewer and one game in browsers and notebook hosts other than Chromium and JupyterLab."""

import base64
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect

import workbench as wb
from tests import needs
from tests.firefox import ENTER, firefox
from tests.lab import KERNEL, PATIENCE_MS, SCRATCH, STARTING_MS, jupyterlab, server

pytestmark = [pytest.mark.hosts, pytest.mark.slow]

CELLS = ["wb.BoardViewer()", "wb.HangmanGame('cat', ['cat', 'cot'])"]
WON = "You win: CAT, with 7 lives left."
PASTE = """(root, png) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "shot.png", { type: "image/png" }));
    const event = new Event("paste", { bubbles: true, cancelable: true, composed: true });
    root.dispatchEvent(Object.assign(event, { clipboardData }));
}"""


def sample():
    """A screenshot in base 64, and its best word."""
    path = wb.sample_picture()
    return base64.b64encode(path.read_bytes()).decode(), wb.wordhunt.solve(wb.read_board(path).board)[0].word


def use_the_viewer_and_a_game(page, shares_our_folder=False):
    thrown = []
    page.on("pageerror", lambda error: thrown.append(error.stack or ""))
    viewer, game = page.locator(".wb").nth(0), page.locator(".wb").nth(1)
    viewer.get_by_role("textbox").first.click(timeout=STARTING_MS)
    page.keyboard.type("to ol")
    page.keyboard.press("Enter")
    expect(viewer.locator("tbody").first).to_contain_text("TOOL")

    viewer.focus()
    png, best = sample()
    viewer.evaluate(PASTE, png)
    expect(viewer.locator("tbody").first).to_contain_text(best)
    if shares_our_folder:
        wb.lexicon.edits.remove(best)
        expect(viewer.locator("tbody").first).not_to_contain_text(best)

    game.get_by_role("button", name="X", exact=True).dblclick()
    page.keyboard.type("cat")
    expect(game).to_contain_text(WON)
    expect(page.locator(".wb")).to_have_count(2)
    assert [error for error in thrown if "blob:" in error] == []


def test_in_firefox(tmp_path):
    """Playwright can drive only its own build of Firefox, so this test takes the same steps by itself."""
    cells = [nbformat.v4.new_code_cell(cell) for cell in ("import workbench as wb", *CELLS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), tmp_path / SCRATCH)
    viewer, game = (f"document.querySelectorAll('.wb')[{number}]" for number in (0, 1))
    with server(tmp_path, page=f"lab/tree/{SCRATCH}") as address, firefox(tmp_path / "profile") as page:
        page.open(address)
        panel = "[...jupyterapp.shell.widgets('main')].find((panel) => panel.sessionContext)"
        page.wait_for(f"{panel}.sessionContext.session.kernel.status === 'idle'")
        page.wait_for("!document.querySelector('#jupyterlab-splash')")
        page.click("document.querySelector('.jp-Cell .cm-content')")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for(game)

        page.click(f"{viewer}.querySelector('input.wb-input')")
        page.type(f"to ol{ENTER}")
        page.wait_for(f"{viewer}.querySelector('tbody').innerText.includes('TOOL')")
        png, best = sample()
        page.evaluate(f"({PASTE})({viewer}, '{png}')")
        page.wait_for(f"{viewer}.querySelector('tbody').innerText.includes('{best}')")

        page.click(f"[...{game}.querySelectorAll('button')].find((key) => key.innerText === 'X')", times=2)
        page.type("cat")
        page.wait_for(f"{game}.innerText.includes('{WON}')")


def test_in_notebook_7(browser, tmp_path):
    needs.module("notebook")
    with jupyterlab(browser, tmp_path, app="notebook", page=f"notebooks/{SCRATCH}") as lab:
        lab.run(*CELLS)
        use_the_viewer_and_a_game(lab.page)
        lab.restart_kernel()
        expect(lab.widgets.get_by_role("alert")).to_have_count(2)


@contextmanager
def marimo(folder, cells):
    """The address of marimo's editor, with these cells run."""
    source = "import marimo\napp = marimo.App()\n"
    source += "@app.cell\ndef _():\n    import workbench as wb\n    return (wb,)\n"
    source += "".join(f"@app.cell\ndef _(wb):\n    {cell}\n    return\n" for cell in cells)
    (folder / "cells.py").write_text(source)
    (folder / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    private = {name: str(folder / name) for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME")}
    options = ["--headless", "--no-token", "--skip-update-check", "--host=127.0.0.1", f"--port={port}"]
    command = [sys.executable, "-m", "marimo", "--yes", "edit", "cells.py", *options]
    with subprocess.Popen(command, cwd=folder, env=os.environ | private) as process:
        try:
            while not listens(port):
                assert process.poll() is None
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def test_in_marimo(browser, tmp_path):
    needs.module("marimo")
    expect.set_options(timeout=PATIENCE_MS)
    with marimo(tmp_path, CELLS) as address, browser.new_page() as page:
        page.route(lambda url: not url.startswith((address, "blob:")), lambda route: route.abort())
        page.goto(address, timeout=STARTING_MS)
        use_the_viewer_and_a_game(page, shares_our_folder=True)
