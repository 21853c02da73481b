"""Getting Pyodide and the wheels that `data/site/runtime.toml` names. They are kept in the cache."""

import hashlib
import os
import subprocess
import sys
import tempfile
import tomllib
import urllib.request
from functools import cache
from http.client import HTTPException
from pathlib import Path
from typing import Any

from workbench.core.errors import SetupError
from workbench.core.storage import bundled, cache_folder, write_atomically

_WAY_OUT = "The first build of a site needs the internet."


@cache
def runtime() -> dict[str, Any]:
    return tomllib.loads(bundled("data", "site", "runtime.toml").read_text(encoding="utf-8"))


def pyodide_archive() -> Path:
    """The runtime as its makers publish it on npm. Fetching it needs no Node."""
    file = cache_folder() / "site" / f"pyodide-{runtime()['pyodide']}.tgz"
    if not file.exists():
        registry = os.environ.get("NPM_CONFIG_REGISTRY", "https://registry.npmjs.org").rstrip("/")
        try:
            with urllib.request.urlopen(f"{registry}/pyodide/-/{file.name}", timeout=60) as response:
                content = response.read()
        except (OSError, HTTPException) as error:
            raise SetupError(f"Can't download {file.name}: {error}.", _WAY_OUT) from None
        if hashlib.sha256(content).hexdigest() != runtime()["sha256"]:
            raise SetupError(f"{registry} gave a damaged {file.name}.", "Try again.")
        write_atomically(file, content)
    return file


def wheels(group: str) -> list[Path]:
    """The files of one of the lists of wheels."""
    platform = "win_amd64" if group == "uncompiled" else runtime()["platform"]
    options = [
        "--no-deps",
        "--platform",
        platform,
        "--python-version",
        runtime()["python"],
        *runtime()[group],
    ]
    folder = cache_folder() / "site" / f"{group}-{hashlib.sha256(repr(options).encode()).hexdigest()[:12]}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:  # so the cache has all or none
            draft = Path(scratch, group)
            command = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", str(draft), *options]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
            if done.returncode:
                cause = done.stderr.strip().rpartition("\n")[2]
                raise SetupError(f"pip can't download the browser's packages. {cause}.", _WAY_OUT)
            draft.rename(folder)
    return sorted(folder.glob("*.whl"))
