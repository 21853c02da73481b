import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import expect

from tests import needs
from workbench.core.storage import bundled


def test_jupyterlab_s_own_scripts_run_in_a_checkout_s_venv(tmp_path):
    """They are CommonJS, and Node goes by the nearest package.json above them, which is ours."""
    shutil.copy(bundled("package.json"), tmp_path)
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv" / "yarn.js").write_text('require("util");')
    done = subprocess.run(
        [needs.program("node"), tmp_path / ".venv" / "yarn.js"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_it_copies_the_notebooks_and_opens_the_start_page(browser, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    private = {f"JUPYTER{name}_DIR": str(tmp_path / name) for name in ("_RUNTIME", "LAB_WORKSPACES")}
    command = [sys.executable, "-m", "workbench", "lab", tmp_path / "mine", "--no-browser", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | private, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while not (found := re.search(r"http://\S+token=\w+", said)):
                assert process.poll() is None, said
                said += process.stderr.readline()
            with browser.new_page() as page:
                page.goto(found[0], timeout=120_000)
                expect(page.locator(".jp-Notebook h1").first).to_contain_text("?", timeout=120_000)
                assert page.url.endswith("00-start.ipynb")
        finally:
            process.terminate()
            # On a busy machine the server sometimes hangs on its way out.
            with suppress(subprocess.TimeoutExpired):
                process.communicate(timeout=20)
            process.kill()
    assert (tmp_path / "mine" / "00-start.ipynb").exists()
