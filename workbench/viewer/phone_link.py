"""The one server for the phone in this kernel, which sends its pictures to the viewer that last asked."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from workbench.viewer.viewing import Fields

if TYPE_CHECKING:
    from workbench.viewer.phone.answer import Answer
    from workbench.viewer.phone.server import PhoneServer


class PhoneLink:
    """A viewer's hold on the server. `show` is given the code and the address, or nothing when it stops."""

    _holder: ClassVar["PhoneLink | None"] = None

    def __init__(self, solve: Callable[[bytes], "Answer"], show: Callable[[Fields], object]) -> None:
        self._solve, self._show = solve, show
        self._server: PhoneServer | None = None

    def listen(self, host: str = "", renew: bool = False) -> None:
        import segno

        from workbench.viewer.phone import address
        from workbench.viewer.phone.server import NOTICE, PhoneServer

        hosts = address.local_addresses()
        if renew:
            address.Secret().renew()
        if PhoneLink._holder:
            PhoneLink._holder.stop()
        self._server = server = PhoneServer(self._solve, host if host in hosts else hosts[0])
        PhoneLink._holder = self
        code = segno.make(server.url, micro=False).svg_inline(omitsize=True, light="#fff")
        notice = " ".join([NOTICE, *server.warnings])
        self._show({"url": server.url, "code": code, "notice": notice, "host": server.host, "hosts": hosts})

    def stop(self) -> None:
        if self._server:
            self._server.close()
            self._server = PhoneLink._holder = None
            self._show({})
