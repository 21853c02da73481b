"""The one server for the phone in this kernel, which sends its pictures to the viewer that last asked."""

from collections.abc import Callable
from typing import ClassVar, TypedDict

import segno

from workbench.viewer.phone import address
from workbench.viewer.phone.answer import Answer
from workbench.viewer.phone.server import NOTICE, PhoneServer


class PhonePanel(TypedDict, total=False):
    """What link.js shows: the address, its QR code as SVG, and the networks. Empty while not listening."""

    url: str
    code: str
    notice: str
    host: str
    hosts: list[str]


class PhoneLink:
    """A viewer's use of the server. `solve` is given each picture, and `show` each change of the panel."""

    _listening: ClassVar["PhoneLink | None"] = None

    def __init__(self, solve: Callable[[bytes], Answer], show: Callable[[PhonePanel], object]) -> None:
        self._solve, self._show = solve, show
        self._server: PhoneServer | None = None

    def listen(self, host: str = "", renew: bool = False) -> None:
        """Take the server over from any other viewer. With `renew`, the old address stops working."""
        hosts = address.local_addresses()
        if renew:
            address.Secret().renew()
        if PhoneLink._listening:
            PhoneLink._listening.stop()
        self._server = server = PhoneServer(self._solve, host if host in hosts else hosts[0])
        PhoneLink._listening = self
        code = segno.make(server.url, micro=False).svg_inline(omitsize=True, light="#fff")
        notice = " ".join([NOTICE, *server.warnings])
        self._show({"url": server.url, "code": code, "notice": notice, "host": server.host, "hosts": hosts})

    def stop(self) -> None:
        if self._server:
            self._server.close()
            self._server = PhoneLink._listening = None
            self._show({})
