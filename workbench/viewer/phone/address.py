"""Where a phone can reach this machine, and the secret that it must know."""

import secrets
import socket
from ipaddress import IPv4Address

from workbench.core.document import Document
from workbench.core.errors import SetupError

_SECRET_BYTES = 24
_VIRTUAL = ("br", "docker", "lx", "tap", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vm", "wg")


def local_addresses() -> list[str]:
    """This machine's addresses on private networks, likeliest first. Listing them sends nothing."""
    import psutil

    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET and _is_local(IPv4Address(entry.address))
    ]
    if not found:
        raise SetupError(
            "This machine is on no local network.",
            "Join the phone's Wi-Fi, or name an address with: workbench phone --host ADDRESS",
        )
    return [address for *_, address in sorted(found)]


def _is_local(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def secret() -> str:
    """The long word in the address. It is kept in the user's folder, so that a Shortcut goes on working.

    It is read afresh each time, so that renewing it shuts the old address in every process.
    """
    return _SECRET.read() or renew_secret()


def renew_secret() -> str:
    return _SECRET.update(lambda _: secrets.token_urlsafe(_SECRET_BYTES))


def _parse(fields: dict[str, str]) -> str:
    saved = fields["secret"]
    if not (len(saved) >= _SECRET_BYTES and saved.replace("-", "").replace("_", "").isalnum()):
        raise ValueError("too short, or not safe in an address")
    return saved


_SECRET = Document("phone.json", str, _parse, lambda saved: {"secret": saved}, is_secret=True)
