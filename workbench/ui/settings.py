"""A setting that the user can change in a widget: checked here, and drawn as a control by settings.js."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from numbers import Real
from typing import Any, Literal, TypedDict

from workbench.core.errors import InputError
from workbench.core.options import whole_number

Value = bool | int | float | str | None
Kind = Literal["checkbox", "menu", "buttons", "number", "text"]


class Choice(TypedDict):
    value: Value
    text: str
    disabled: bool


class Control(TypedDict):
    """A setting and its value, as `settingsRow` in settings.js takes them."""

    name: str
    label: str
    kind: Kind
    choices: list[Choice]
    least: int
    most: int | None
    whole: bool
    takesDigits: bool
    value: Value


@dataclass(frozen=True)
class Setting:
    """A named value and the control that changes it. The widget decides which settings to show, and when.

    Attributes:
        name: The key of its value.
        label: The text beside its control.
        default: Its type is the setting's: a bool, a str, a float, or else a whole number (int or None).
        least: The lowest number allowed.
        most: The highest number allowed, if there is a limit.
        choices: The text for each value on offer, which makes the control a menu. A value that is
            allowed but not on offer joins the menu while it is set.
        buttons: Show the choices as a row of buttons.
        takes_digits: Whether a digit key chooses that number.
    """

    name: str
    label: str
    default: Value
    least: int = 0
    most: int | None = None
    _: KW_ONLY
    choices: Mapping[Any, str] = field(default_factory=dict)
    buttons: bool = False
    takes_digits: bool = False

    def check(self, value: Any) -> Any:
        """The value as this setting's type, or its default for None. Raises `InputError` for a bad one."""
        if value is None:
            return self.default
        if isinstance(self.default, bool | str):
            return type(self.default)(value)
        if not isinstance(self.default, float):
            return whole_number(self.name, value, self.least, self.most)
        if isinstance(value, Real) and self.least <= float(value) <= (self.most or float(value)):
            return float(value)
        allowed = f"of {self.least} or more" if self.most is None else f"from {self.least} to {self.most}"
        raise InputError(f"{self.name} must be a number {allowed}, not {value!r}.")

    def control(self, value: Value, disabled: Collection[Value] = ()) -> Control:
        """What the page needs to show this value. The `disabled` choices are shown but can't be chosen."""
        choices = {**self.choices, value: self.choices.get(value, str(value))} if self.choices else {}
        return {
            "name": self.name,
            "label": self.label,
            "kind": self._kind,
            "choices": [
                {"value": choice, "text": text, "disabled": choice in disabled}
                for choice, text in choices.items()
            ],
            "least": self.least,
            "most": self.most,
            "whole": not isinstance(self.default, float),
            "takesDigits": self.takes_digits,
            "value": value,
        }

    @property
    def _kind(self) -> Kind:
        if self.choices:
            return "buttons" if self.buttons else "menu"
        if isinstance(self.default, bool):
            return "checkbox"
        return "text" if isinstance(self.default, str) else "number"


def values_of(settings: Iterable[Setting], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Each setting's value by name: the chosen one, checked, or else its default."""
    return {setting.name: setting.check(chosen.get(setting.name)) for setting in settings}
