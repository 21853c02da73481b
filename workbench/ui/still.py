"""The picture that stands in for a widget where none can run."""

import base64
import io
from collections.abc import Callable

from IPython import get_ipython
from IPython.display import publish_display_data

from workbench.ui.svg import Svg

_NOTE = "This is only a picture. To use it, run the cells: Run > Run All Cells."
_NOTE_HEIGHT, _NOTE_MARGIN = 28, 10

# Only in nbconvert's page is a widget a <script>, and only there is the picture shown, until the widget is.
_FOR_EXPORT = """<style>
.jp-OutputArea-child:has(.wb-still) { display: none; }
:is(.jp-OutputArea-child, .output_area):has(+ * script[type$="widget-view+json"]):not(:has(+ * .wb)) {
  display: flex;
  .wb-still { display: block; max-width: 100%; }
}
</style>"""


def still_outputs(draw: Callable[[], Svg | bytes | None]) -> dict[str, str]:
    """What to add to a widget's own output, by media type."""
    if not (picture := draw()):
        return {}
    png = base64.b64encode(_marked_as_still(picture)).decode()
    _publish_for_export(png)
    return {"image/png": png}


def _publish_for_export(png: str) -> None:
    """Add a hidden output with this picture, which is in base 64.

    In a notebook that holds widgets' state, nbconvert keeps the widget and drops the picture beside it. But
    its page fetches the widgets' code from the internet, so offline it would show nothing.
    """
    if hasattr(get_ipython(), "kernel"):
        picture = f'<img class="wb-still" hidden alt="{_NOTE}" src="data:image/png;base64,{png}">'
        publish_display_data({"text/html": _FOR_EXPORT + picture})


def _marked_as_still(picture: Svg | bytes) -> bytes:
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
