"""One step of a run as a picture, and a whole run as a GIF."""

import io
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from workbench.ui.svg import Svg, picture, tag, text

_CAPTION_SIZE = 15
_CAPTION_LINES = 3


class Pieced(Svg):
    """A picture that is `pieces` end to end. A saved page stores a piece once, however many steps use it."""

    pieces: Sequence[str]

    def __new__(cls, pieces: Iterable[str]) -> Self:
        pieces = [pieces] if isinstance(pieces, str) else list(pieces)
        whole = super().__new__(cls, "".join(pieces))
        whole.pieces = pieces
        return whole


class Frame(NamedTuple):
    """A picture, a sentence on what it shows, and how long it stays when the run plays."""

    picture: Svg
    caption: str
    seconds: float = 1.0

    def captioned(self) -> Svg:
        """The picture with its caption under it."""
        width, height = self.picture.size
        per_line = int((width - 24) / (0.56 * _CAPTION_SIZE))
        lines = textwrap.wrap(self.caption, per_line, max_lines=_CAPTION_LINES, placeholder=" …")
        caption = (text(line, 12, height + 18 + 20 * n, _CAPTION_SIZE) for n, line in enumerate(lines))
        return picture(
            width, height + 16 + 20 * _CAPTION_LINES, self.caption, tag("g", self.picture), caption
        )


def to_gif(frames: Iterable[Frame], speed: float = 1) -> bytes:
    """A looping GIF that rests on its last frame."""
    from PIL import Image

    stills = [(Image.open(io.BytesIO(frame.captioned().to_png())), frame.seconds) for frame in frames]
    size = max(still.width for still, _ in stills), max(still.height for still, _ in stills)
    durations = [max(20, round(1000 * seconds / speed)) for _, seconds in stills]
    durations[-1] += 2000

    def on_page(still: Image.Image) -> Image.Image:
        page = Image.new("RGB", size, "white")
        page.paste(still)
        still.close()
        return page.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)

    pages = (on_page(still) for still, _ in stills)
    gif = io.BytesIO()
    next(pages).save(gif, "GIF", save_all=True, append_images=pages, duration=durations, loop=0)
    return gif.getvalue()
