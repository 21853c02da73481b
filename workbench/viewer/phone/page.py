"""The phone's page, whole in one reply, so that the server has no file to serve."""

import base64
import hashlib
from functools import cache

from workbench.ui.scripts import script, stylesheet

MEDIA_TYPE = "application/vnd.workbench.page+json"  # what page.js asks for


def too_large(limit: int) -> str:
    return f"This file is too large: the limit is {limit // 2**20} MB."


@cache
def document(max_bytes: int) -> tuple[str, str]:
    """The HTML, and a policy that lets it run its own script and talk to this server alone."""
    code = script("viewer/phone/page.js")
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    html = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Word Game Workbench</title>
<link rel="icon" href="data:,">
<style>{stylesheet("grid/widgets/board_view.css", "viewer/phone/page.css")}</style>
<body data-type="{MEDIA_TYPE}" data-max-bytes="{max_bytes}" data-too-large="{too_large(max_bytes)}">
<script type="module">{code}</script>
"""
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}' blob:; style-src 'unsafe-inline'; "
        "img-src data:; connect-src 'self'; frame-ancestors 'none'"
    )
    return html, policy
