"""A viewer's link to the phone's server, which is imported only when the viewer starts to listen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, TypedDict

from workbench.viewer.phone import address

if TYPE_CHECKING:
    from workbench.viewer.phone.server import PhoneServer, Solve


class PhonePanel(TypedDict, total=False):
    """What link.js shows: the address, its QR code as SVG, and the networks. Empty while not listening."""

    url: str
    code: str
    notice: str
    host: str
    hosts: list[str]


class PhoneLink:
    """A viewer's use of the kernel's one server, whose pictures go to the viewer that asked last.

    `solve` is given each picture, and `show` each change of the panel.
    """

    _listening: ClassVar["PhoneLink | None"] = None

    def __init__(self, solve: "Solve", show: Callable[[PhonePanel], object]) -> None:
        self._solve, self._show = solve, show
        self._server: PhoneServer | None = None

    def listen(self, host: str = "", renew: bool = False) -> None:
        """Take the server over from any other viewer. With `renew`, the old address stops working."""
        import segno

        from workbench.viewer.phone.server import PhoneServer

        hosts = address.local_addresses()
        if renew:
            address.renew_secret()
        if PhoneLink._listening:
            PhoneLink._listening.stop()
        self._server = server = PhoneServer(self._solve, host if host in hosts else hosts[0])
        PhoneLink._listening = self
        code = segno.make(server.url, micro=False).svg_inline(omitsize=True, light="#fff")
        self._show(
            {"url": server.url, "code": code, "notice": server.notice, "host": server.host, "hosts": hosts}
        )

    def stop(self) -> None:
        if self._server:
            self._server.close()
            self._server = PhoneLink._listening = None
            self._show({})
