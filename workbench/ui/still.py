"""The picture that stands in for a widget where widgets don't run."""

import io

from workbench.ui.svg import Svg

_NOTE = "This is only a picture. To use it, run the cells: Run > Run All Cells."
_NOTE_HEIGHT, _NOTE_MARGIN = 28, 10


def marked_as_still(picture: Svg | bytes) -> bytes:
    """A PNG of the picture under a band that says what it is, so that nobody takes it for the widget."""
    from PIL import Image, ImageDraw, ImageFont

    still = Image.open(io.BytesIO(picture.to_png() if isinstance(picture, Svg) else picture))
    font = ImageFont.load_default(14)
    width = max(still.width, round(font.getlength(_NOTE)) + 2 * _NOTE_MARGIN)
    page = Image.new("RGB", (width, still.height + _NOTE_HEIGHT), "white")
    page.paste(still, (0, _NOTE_HEIGHT))
    draw = ImageDraw.Draw(page)
    draw.rectangle((0, 0, width, _NOTE_HEIGHT - 3), "#fff1c2")
    draw.text((_NOTE_MARGIN, 4), _NOTE, "#212121", font)
    png = io.BytesIO()
    page.save(png, "PNG")
    return png.getvalue()
