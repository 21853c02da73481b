"""JupyterLite, with the lessons and a teacher's own files."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from workbench.classroom.handouts import handout, read_notebook
from workbench.core.errors import SetupError
from workbench.core.storage import bundled
from workbench.site.downloads import wheels
from workbench.ui.scripts import script
from workbench.ui.svg import Markup, tag

LESSONS = {
    "02-word-hunt-search.ipynb": "Searching a letter grid",
    "06-hangman.ipynb": "A hangman strategy",
    "13-evil-hangman.ipynb": "Evil Hangman",
    "08-antonemo.ipynb": "Breadth-first search",
    "14-strands.ipynb": "Exact cover",
}

_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2},
    "@jupyterlab/notebook-extension:panel": {
        "toolbar": [{"name": "download", "command": "docmanager:download", "rank": 45}]
    },
}
# After a reload, a widget's Python has gone, and its place would say "Loading widget..." for ever.
_STYLE = """
.jp-OutputArea-output.lm-Panel:not(:has(*), :empty) { font-size: 0; }
.jp-OutputArea-output.lm-Panel:not(:has(*), :empty)::after {
  content: "This shows once the cells have run: Run ▸ Run All Cells.";
  font: italic 14px var(--jp-ui-font-family);
  color: var(--jp-ui-font-color2);
}
"""


def write_lab(folder: Path, packages: Iterable[str], own_files: Iterable[Path], solutions: bool) -> None:
    """Write JupyterLite into a folder. Its kernel loads these packages from `python/`, beside it."""
    kernel = {
        "pyodideUrl": "./python/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": list(packages), "env": {"WORKBENCH_HOME": "/drive/.workbench"}},
    }
    page = {
        "appName": "Word Game Workbench",
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    build = {
        "apps": ["lab"],
        "federated_extensions": list(map(str, wheels("extensions"))),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(folder),
    }
    configuration = {
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "overrides.json": json.loads(bundled("data", "jupyterlab", "overrides.json").read_bytes())
        | _SETTINGS,
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, settings in configuration.items():
            Path(scratch, name).write_text(json.dumps(settings))
        (files := Path(scratch, "files")).mkdir()
        for lesson in LESSONS:
            _write_lesson(files / lesson, solutions)
        for file in own_files:
            if file.suffix == ".ipynb":
                _write_notebook(files / file.name, read_notebook(file))
            else:
                shutil.copyfile(file, files / file.name)
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        done = subprocess.run(
            command, cwd=scratch, capture_output=True, text=True, errors="replace", check=False
        )
    if done.returncode:
        raise SetupError(f"JupyterLite failed to build: {done.stderr.strip()[-600:]}")
    for unused in (*folder.glob("rspack.*"), folder / "package.json"):
        unused.unlink()
    ours = tag("style", Markup(_STYLE)) + tag("script", Markup(script("site/lab.js")), type="module")
    index = folder / "lab" / "index.html"
    index.write_text(index.read_text(encoding="utf-8").replace("</head>", f"{ours}</head>"), encoding="utf-8")


def _write_lesson(file: Path, solutions: bool) -> None:
    lesson = read_notebook(bundled("notebooks", file.name) if solutions else handout(file.name[:2], file))
    if lesson.cells[-1].source.endswith((".ipynb)", ".ipynb).")):  # it leads on through other notebooks
        lesson.cells.pop()
    _write_notebook(file, lesson)


def _write_notebook(file: Path, notebook: Any) -> None:
    """nbformat would split each output into lines, which JupyterLite shows with commas between them."""
    notebook.metadata["kernelspec"] = {"name": "python", "display_name": "Python", "language": "python"}
    file.write_text(json.dumps(notebook))
