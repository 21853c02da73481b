"""Real JupyterLab in Chromium, for tests and for taking pictures of the product."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from tests import needs

PATIENCE_MS = 1000 * int(os.environ.get("LAB_PATIENCE", 30))
STARTING_MS = 120_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
    "codemirror-extension/plugin": {"defaultConfig": {"cursorBlinkRate": 0}},
}
# Parts of JupyterLab that no widget meets, and that take a third of the page's time when cells change.
IDLE_EXTENSIONS = (
    "cell-toolbar", "celltags", "completer", "debugger", "documentsearch", "extensionmanager", "inspector",
    "lsp", "metadataform", "pluginmanager", "statusbar", "toc", "tooltip",
)  # fmt: skip
SCRATCH = "scratch.ipynb"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# Leaves a kernel as good as new, but for its modules, which are slow to import.
FORGET = """
import os, sys, ipywidgets
ipywidgets.Widget.close_all()
first = vars(sys).setdefault("first_environment", dict(os.environ))
os.environ.clear()
os.environ.update(first, WORKBENCH_HOME={home!r})
os.chdir({folder!r})
get_ipython().run_line_magic("reset", "-f")
__import__("gc").set_threshold(100_000)
__import__("gc").freeze()  # or each reset would look for garbage among all the modules again
"""


class Lab:
    """A JupyterLab page. Tests share it and its kernel; each `run` has new names and a new user's folder."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.home = folder / "home-0"
        self.script_errors = []
        self._numbers = count(1)
        self._path = SCRATCH
        page.on("pageerror", lambda error: self.script_errors.append(error.stack or error.message))

    def run(self, *cells):
        """Run each piece of code as a cell, and give the first widget shown."""
        self.write(*cells)
        return self.run_all()

    def write(self, *cells):
        """Put the cells in the notebook, under one that imports `os` and `wb`, and run none of them."""
        self.close()
        self.show(SCRATCH)
        self.home = self.folder / f"home-{next(self._numbers)}"
        self.execute(FORGET.format(home=str(self.home), folder=str(self.folder)))
        setup = f"import os; os.environ['WORKBENCH_HOME'] = {str(self.home)!r}; import workbench as wb"
        self.set_cells(setup, *cells)

    def open(self, name):
        """Run a whole notebook that is in `folder`, with its own kernel, and give the first widget shown."""
        self.close()
        self.show(name)
        return self.run_all()

    def run_all(self):
        self._until_idle()
        self.command("notebook:run-all-cells")
        failures = self.on_notebook(
            "return panel.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])"
            ".filter((output) => output.output_type === 'error')"
        )
        assert not failures, "\n".join(failures[0]["traceback"])
        return self.widgets.first

    def restart_kernel(self):
        """Restart the kernel, and leave the page as it is."""
        self.on_notebook("await panel.sessionContext.restartKernel()")
        self._until_idle()

    def reload(self):
        """Save the notebook and reload the page. The kernel lives on."""
        self.on_notebook("await panel.context.save()")
        self.page.reload(timeout=STARTING_MS)
        _until_started(self.page)
        self.show(self._path)
        return self.widgets.first

    def execute(self, code):
        """Run statements in the notebook's kernel, in no cell."""
        reply = self._ask(code=code)
        assert reply["status"] == "ok", "\n".join(reply.get("traceback", [reply["status"]]))

    def evaluate(self, expression):
        """The value of a Python expression in the notebook's kernel, by way of JSON."""
        expressions = {"value": f"__import__('json').dumps({expression}).encode().hex()"}
        reply = self._ask(code="", user_expressions=expressions)["user_expressions"]["value"]
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    @property
    def widgets(self):
        return self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-OutputArea .wb")

    def theme(self, name):
        """Change to the "Light" or the "Dark" theme."""
        if self.page.locator("body").get_attribute("data-jp-theme-name") == f"JupyterLab {name}":
            return
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {name}")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **arguments):
        self.page.evaluate(
            "async (call) => { await jupyterapp.commands.execute(...call) }", [name, arguments]
        )

    def close(self):
        """Close the widgets and any notebook that `open` opened."""
        self.page.evaluate(
            """async (scratch) => {
                for (const panel of [...jupyterapp.shell.widgets("main")]) {
                    if (!panel.sessionContext) continue;
                    if (panel.context.path === scratch) {
                        panel.model.sharedModel.deleteCellRange(0, panel.model.cells.length);
                        const code = "__import__('ipywidgets').Widget.close_all()";
                        const kernel = panel.sessionContext.session?.kernel;
                        await kernel?.requestExecute({ code, silent: true }).done;
                    } else {
                        await panel.sessionContext.shutdown();
                        panel.dispose();
                    }
                }
            }""",
            SCRATCH,
        )

    def on_notebook(self, statements, argument=None):
        """Run JavaScript in which `panel` is the notebook's panel."""
        return self.page.evaluate(
            f"""async ([path, argument]) => {{
                const panels = [...jupyterapp.shell.widgets("main")];
                const panel = panels.find((panel) => panel.context?.path === path);
                await panel.context.ready;
                {statements}
            }}""",
            [self._path, argument],
        )

    def show(self, path):
        self._path = path
        if "/lab" in self.page.url:  # a page of Notebook 7 has its one notebook
            self.command("docmanager:open", path=path)
        self.on_notebook("await panel.sessionContext.ready")
        self._until_idle()

    def set_cells(self, *sources):
        self.on_notebook(
            """const notebook = panel.model.sharedModel, before = notebook.cells.length;
            const cell = (source) => ({ cell_type: "code", source, metadata: { trusted: true } });
            notebook.insertCells(0, argument.map(cell));
            notebook.deleteCellRange(argument.length, argument.length + before);""",
            sources,
        )

    def _until_idle(self):
        self.on_notebook(
            "while (panel.sessionContext.session?.kernel?.status !== 'idle')"
            " await new Promise((resolve) => setTimeout(resolve, 20))"
        )

    def _ask(self, **request):
        return self.on_notebook(
            "return (await panel.sessionContext.session.kernel.requestExecute(argument).done).content",
            {"silent": True, "stop_on_error": False, **request},
        )


def _until_started(page):
    page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=STARTING_MS)
    page.evaluate("jupyterapp.shell.collapseLeft?.()")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0, timeout=STARTING_MS)


@contextmanager
def chromium(**options):
    """A browser; the options are those of Playwright's `launch`."""
    with sync_playwright() as playwright:
        arguments = [*QUIET, *options.pop("args", [])]
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=arguments, **options)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def server(folder, python=sys.executable, app="jupyterlab", page="lab", **environment):
    """The address of a JupyterLab, or of another Jupyter app, on this machine that serves `folder`."""
    private = folder / ".jupyter"
    for name, values in SETTINGS.items():
        path = private / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    token = secrets.token_hex(8)
    environment = {
        **{name: value for name, value in os.environ.items() if name != "MPLBACKEND"},
        # spylls installs a package called `tests`, which would hide ours from the kernel.
        "PYTHONPATH": str(Path(__file__).parents[1]),
        "WORKBENCH_HOME": str(private / "home"),
        "JUPYTERLAB_SETTINGS_DIR": str(private / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(private / "workspaces"),
        "JUPYTER_RUNTIME_DIR": str(private / "runtime"),
        "JUPYTER_DATA_DIR": str(private / "data"),
        "IPYTHONDIR": str(private / "ipython"),
        "JUPYTER_TOKEN": token,
        **environment,
    }
    options = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1", "--port=0"]
    options += ["--LabApp.extension_manager=readonly", "--ServerApp.terminals_enabled=False"]
    options += ["--LanguageServerManager.autodetect=False"]
    with (private / "log").open("w") as log:
        process = subprocess.Popen(
            [python, "-m", app, *options], cwd=folder, env=environment, stdout=log, stderr=log
        )
    try:
        while not (port := re.search(r"http://127.0.0.1:([1-9]\d*)/", (private / "log").read_text())):
            assert process.poll() is None, (private / "log").read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port[1]}/{page}?token={token}"
    finally:
        process.terminate()
        process.wait(60)


@contextmanager
def jupyterlab(browser, folder, viewport=(1280, 1400), **environment):
    """A `Lab` on `folder`. With no viewport, the page fills the browser's window."""
    size = {"viewport": {"width": viewport[0], "height": viewport[1]}} if viewport else {"no_viewport": True}
    nbformat.write(nbformat.v4.new_notebook(metadata={"kernelspec": KERNEL}), folder / SCRATCH)
    config = folder / ".jupyter" / "config"
    (config / "labconfig").mkdir(parents=True, exist_ok=True)
    disabled = {f"@jupyterlab/{name}-extension": True for name in IDLE_EXTENSIONS}
    (config / "labconfig" / "page_config.json").write_text(json.dumps({"disabledExtensions": disabled}))
    environment["JUPYTER_CONFIG_DIR"] = str(config)
    with server(folder, **environment) as address, browser.new_context(**size) as context:
        context.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page = context.new_page()
        page.goto(address, timeout=STARTING_MS)
        _until_started(page)
        yield Lab(page, folder)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def _shared_lab(browser, tmp_path_factory):
    with jupyterlab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(_shared_lab):
    """JupyterLab. The test fails if a widget's script throws."""
    size = _shared_lab.page.viewport_size
    _shared_lab.script_errors.clear()
    yield _shared_lab
    thrown = [error for error in _shared_lab.script_errors if "blob:" in error]
    _shared_lab.close()
    _shared_lab.page.set_viewport_size(size)
    _shared_lab.theme("Light")
    assert not thrown
