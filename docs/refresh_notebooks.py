"""Run the notebooks and keep their outputs as GitHub can show them: pictures where the widgets are.

Run: uv run --extra train python docs/refresh_notebooks.py [NOTEBOOK...]

It records each one's digest, by which `workbench lab` knows a shipped notebook. After a change that alters
no output, `--digests` alone records them all and runs nothing.
"""

import base64
import io
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image

from workbench.cli.notebooks import DIGESTS, digest
from workbench.ui.svg import Svg, tag

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
SVG_TAG = re.compile(r"<svg\b|</svg>")
SHARPNESS = 2
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WORKBENCH_HOME"] = f"{scratch}/home"
        folder = shutil.copytree(NOTEBOOKS, f"{scratch}/notebooks")
        resources = {"metadata": {"path": folder}}
        NotebookClient(notebook, resources=resources, record_timing=False, store_widget_state=False).execute()
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = [kept for output in cell.outputs for kept in for_github(output)]
                cell.execution_count = None
        notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
        written = nbformat.writes(notebook)
        for private in (scratch, str(NOTEBOOKS.parent)):
            written = written.replace(private, "…")
    path.write_text(written + "\n", encoding="utf-8")


def record_digests(paths: list[Path]) -> None:
    digests = json.loads(DIGESTS.read_bytes())
    digests |= {path.name: digest(path.read_text(encoding="utf-8")) for path in paths}
    shipped = {name: digests[name] for name in sorted(digests) if (NOTEBOOKS / name).exists()}
    DIGESTS.write_text(json.dumps(shipped, indent=2) + "\n", encoding="utf-8")


def for_github(output: NotebookNode) -> list[NotebookNode]:
    """Progress bars go, SVG becomes PNG, and a widget becomes its still picture."""
    if output.output_type == "stream":
        return [output] if output.name == "stdout" and "\r" not in output.text else []
    data = output.data
    if "wb-still" in data.get("text/html", ""):  # a second copy, for exports that hold widgets
        return []
    is_widget = data.pop(WIDGET, None) is not None
    if svg := data.pop("image/svg+xml", None):
        data["image/png"] = smaller(Svg(svg).to_png())
    elif "image/png" in data:
        data["image/png"] = smaller(base64.b64decode(data["image/png"]))
    elif is_widget:
        return []
    if "text/html" in data:
        data["text/html"] = without_inline_svg(data["text/html"])
    return [nbformat.v4.new_output("display_data", data)]


def without_inline_svg(html: str) -> str:
    """GitHub and an untrusted notebook strip inline SVG down to its text, but show an <img>."""
    parts, start, depth = [], 0, 0
    for found in SVG_TAG.finditer(html):
        depth += -1 if found[0] == "</svg>" else 1
        if depth == 1 and found[0] == "<svg":
            parts.append(html[start : found.start()])
            start = found.start()
        elif depth == 0:
            parts.append(as_image(Svg(html[start : found.end()])))
            start = found.end()
    return "".join([*parts, html[start:]])


def as_image(svg: Svg) -> str:
    png = svg.to_png(SHARPNESS)
    width = Image.open(io.BytesIO(png)).width // SHARPNESS
    image = tag("img", src=f"data:image/png;base64,{smaller(png)}", width=width, alt=svg.label)
    return str(image).removesuffix("</img>")


def smaller(png: bytes) -> str:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    file = io.BytesIO()
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


if __name__ == "__main__":
    os.environ.pop("DISPLAY", None)
    os.environ["TQDM_DISABLE"] = "1"  # a progress bar would take the printed text round it out of the output
    every = sorted(NOTEBOOKS.glob("*.ipynb"))
    if sys.argv[1:] == ["--digests"]:
        record_digests(every)
    else:
        for path in map(Path, sys.argv[1:] or every):
            print(path.name, flush=True)
            refresh(path)
            if path.parent.samefile(NOTEBOOKS):
                record_digests([path])
