"""What the widgets' menus offer."""

from workbench.core.errors import InputError
from workbench.grid import as_rules, rules_names


def rules_titles() -> dict[str, str]:
    """The title of each preset and of each of the user's rules, by name."""
    return {name: _title(name) for name in rules_names()}


def _title(rules: str) -> str:
    """A file with a slip in it is still offered: choosing it says what is wrong."""
    try:
        return as_rules(rules).title
    except InputError:
        return rules
