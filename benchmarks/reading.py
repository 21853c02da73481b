"""How long reading a picture takes, and how much memory, from a phone screenshot up to the stated limit.

Run: uv run python benchmarks/reading.py [PICTURE...]
"""

import io
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

import workbench as wb
from workbench.grid.draw.board import draw_board

REPEATS = 7


def drawn(rows: str, pitch: int) -> Image.Image:
    return Image.open(io.BytesIO(draw_board(wb.Board.parse(rows), own_mark=False, pitch=pitch).to_png(1)))


def pictures(folder: Path) -> dict[str, Path]:
    phone = Image.open(wb.sample_picture("wordhunt")).convert("RGB")
    # A real screenshot has wood grain and patterns, which make it much slower to decode than a drawing.
    grain = np.random.default_rng(0).integers(-3, 4, (phone.height, phone.width, 1))
    phone = Image.fromarray((np.asarray(phone) + grain).clip(0, 255).astype(np.uint8))
    desktop = Image.new("RGB", (3840, 2160), (36, 38, 43))
    desktop.paste(phone.resize((390, 844)), (3000, 900))
    made = {
        "phone screenshot.png": phone,
        "phone screenshot.jpg": phone,
        "SpellCast window.png": Image.open(wb.sample_picture("spellcast")),
        "another grid.png": drawn("PERS LATG SINE TERS", 240),
        "16×16 grid.png": drawn(" ".join(("ETAOINSHRDLUCMFW" * 7)[row * 5 :][:16] for row in range(16)), 60),
        "4K desktop.png": desktop,
        "no board.png": phone.crop((0, 0, phone.width, 900)).resize(phone.size),
        "ten times the pixels.png": phone.resize((3700, 8007)),
        "camera photo.jpg": phone.crop((0, 700, 1170, 2260)).resize((6000, 8000)),
        "at the limit.jpg": phone.resize((8300, 17960)),
    }
    for name, image in made.items():
        image.save(folder / name, compress_level=1)
    return {name: folder / name for name in made}


def measure(path: str) -> None:
    """In a process of its own, so that the peak is this picture's."""
    seconds, found = [], "none"
    for _ in range(1 + REPEATS):
        start = time.perf_counter()
        with suppress(wb.NoBoardError):
            found = wb.read_board(path).game
        seconds.append(time.perf_counter() - start)
    print(json.dumps([found, statistics.median(seconds[1:]), peak_megabytes()]))


def peak_megabytes() -> float:
    """From /proc where there is one, since on Linux `ru_maxrss` counts the parent process too."""
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main() -> None:
    Image.MAX_IMAGE_PIXELS = None
    with tempfile.TemporaryDirectory() as folder:
        chosen = {Path(name).name: Path(name) for name in sys.argv[1:]} or pictures(Path(folder))
        print(f"{'picture':28}{'megapixels':>11}{'board':>11}{'median ms':>11}{'peak MB':>9}")
        for name, path in chosen.items():
            command = [sys.executable, __file__, "--measure", path]
            found, seconds, peak = json.loads(subprocess.check_output(command))
            with Image.open(path) as image:
                megapixels = image.width * image.height / 1e6
            print(f"{name:28}{megapixels:11.1f}{found:>11}{1000 * seconds:11.0f}{peak:9.0f}")


if __name__ == "__main__":
    measure(sys.argv[2]) if sys.argv[1:2] == ["--measure"] else main()
