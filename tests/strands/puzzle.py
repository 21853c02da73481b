"""A puzzle of our own, and its screen as the game lays it out."""

from workbench.ui.svg import picture, tag, text

BOARD = "TEEUOC DLREDL OOSDUT FLATNH WETBHR OSRMEM REEROA FEZTSP"
ANSWER = ("WEATHERMAP", "SLEET", "CLOUD", "FLOOD", "THUNDER", "FROST", "BREEZE", "STORM")


def screenshot(clue=("Looking ahead",), count="0 of 8 theme words found.", dark=True, zoom=2):
    paper, ink, line = ("#121212", "#f8f8f8", "#3a3a3a") if dark else ("#ffffff", "#121212", "#dcdcdc")
    letters = (
        text(letter, 55 + 56 * column, 300 + 54 * row, 24, ink, "middle")
        for row, letters in enumerate(BOARD.split())
        for column, letter in enumerate(letters)
    )
    return picture(
        390,
        800,
        "",
        tag("rect", width=390, height=800, fill=paper),
        tag("rect", x=35, y=100, width=320, height=34 + 24 * len(clue), rx=5, fill="none", stroke=line),
        tag("rect", x=35, y=100, width=320, height=17, rx=5, fill="#aedfee"),
        text("TODAY'S THEME", 195, 108.5, 11, "#121212", "middle", font_weight=700),
        (text(part, 195, 136 + 24 * n, 18, ink, "middle", font_weight=700) for n, part in enumerate(clue)),
        text("DUST", 195, 210, 20, ink, "middle"),
        letters,
        text(count, 370, 750, 16, ink, "end"),
    ).to_png(zoom)
