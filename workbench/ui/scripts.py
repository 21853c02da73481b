"""Handing the widgets' JavaScript modules and stylesheets to a page, with no build step."""

import json
import posixpath
import re
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_IMPORT = re.compile(r'^((?:import|export|\}).* from )"(\.[^"]+)";$', re.MULTILINE)

# A page is sent one text, which has no folder to import from. So each module gets an address of its own
# in the browser's memory, and its imports are pointed at the addresses of the modules before it.
# Only `render` waits for them: anywidget cuts a widget off for good if its script takes over 2 s to load.
_LOADER = """
const addresses = new Map();
for (const [name, source] of Object.entries(modules)) {
  const linked = source.replace(/"workbench:([^"]+)"/g, (_, other) => `"${addresses.get(other)}"`);
  addresses.set(name, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
}
const entry = import([...addresses.values()].at(-1));
entry.then(() => addresses.forEach((address) => URL.revokeObjectURL(address)));
export default { render: async (view) => (await entry).default.render(view) };
"""


def script(entry: str) -> str:
    """One module that loads `entry`, a path within the package, with all that it imports."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        def link(statement: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
            if other not in modules:
                add(other)
            return f'{statement[1]}"workbench:{other}";'

        modules[name] = _IMPORT.sub(link, _read(name))

    add(entry)
    # With no "<" in it, the text can also stand inside a page's <script>.
    return f"const modules = {json.dumps(modules)};".replace("<", r"\u003c") + _LOADER


def stylesheet(*names: str) -> str:
    """The look that all widgets share, and then these files within the package."""
    return "\n".join(map(_read, ("ui/widget.css", *names)))


def _read(name: str) -> str:
    return (_PACKAGE / name).read_text(encoding="utf-8")
