"""Handing the widgets' JavaScript modules and stylesheets to a page, with no build step."""

import json
import posixpath
import re
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_IMPORT = re.compile(r'^((?:import|export|\}).* from )"(\.[^"]+)";$', re.MULTILINE)

# A page is sent one text, which has no folder to import from. So each module gets an address of its own
# in the browser's memory, and its imports are pointed at the addresses of the modules before it.
# The page's widgets share the modules that they have in common.
# Only `render` waits for them: anywidget allows a script 2 s to load (see `reconnectIfLate` in reload.js).
_LOADER = """
const [addresses, shared] = [new Map(), (globalThis[Symbol.for("workbench.modules")] ??= new Map())];
for (const [name, source] of Object.entries(modules)) {
  const linked = source.replace(/"workbench:([^"]+)"/g, (_, other) => `"${addresses.get(other)}"`);
  if (!shared.has(linked))
    shared.set(linked, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  addresses.set(name, shared.get(linked));
}
const entry = import([...addresses.values()].at(-1));
export default {
  initialize: (widget) => void entry.then((module) => module.default.initialize(widget)),
  render: async (view) => (await entry).default.render(view),
};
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
