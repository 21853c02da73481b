"""`workbench lab` and `workbench demo`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.notebooks import START, copy_notebooks, notebooks_folder, trust_shipped_notebooks
from workbench.core.storage import as_path, bundled

app = typer.Typer()

Port = Annotated[int | None, typer.Option(min=1, max=65535, metavar="N", help="Serve on this port.")]
Browser = Annotated[bool, typer.Option(help="Open it in a browser.")]


@app.command()
def lab(
    folder: Annotated[
        Path | None, typer.Argument(metavar="FOLDER", help="Where to keep your copy of the notebooks.")
    ] = None,
    port: Port = None,
    browser: Browser = True,
) -> None:
    """Open the notebooks in JupyterLab. One that you have changed is never overwritten."""
    launch(folder, START, port, browser)


@app.command()
def demo(port: Port = None, browser: Browser = True) -> None:
    """Open the notebook in which autoplay plays the practice games."""
    launch(None, "10-live-play.ipynb", port, browser)


def launch(folder: Path | None, notebook: str, port: int | None, browser: bool) -> None:
    folder = as_path(folder or notebooks_folder()).absolute()
    if outdated := copy_notebooks(folder):
        typer.echo(f"Kept your {', '.join(outdated)}. Rename one to get its newer version.")
    typer.echo(f"The notebooks are in {folder}. Press Ctrl+C twice to stop JupyterLab.")

    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{notebook}",
        f"--LabApp.app_settings_dir={bundled('data', 'jupyterlab')}",
        "--LabApp.extension_manager=readonly",
    ]
    options += [f"--port={port}"] if port else []
    options += [] if browser else ["--no-browser"]
    options += ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    # Otherwise a "python3" kernel of the user's, which lacks the workbench, would hide this one.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

    from jupyterlab.labapp import LabApp

    trust_shipped_notebooks(folder)
    LabApp.launch_instance(options)
