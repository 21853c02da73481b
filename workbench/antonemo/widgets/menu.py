"""The lists that a widget offers."""

from typing import NamedTuple

from workbench.antonemo.lists import EVERYDAY_LIST, LISTS, AntonymList


class ListMenu(NamedTuple):
    """The shipped lists, and the one that the widget was given."""

    given: AntonymList

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([EVERYDAY_LIST, *LISTS, self.given.name]))

    def chosen(self, name: str) -> AntonymList:
        return self.given if name == self.given.name else AntonymList.load(name)
