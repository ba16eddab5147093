"""This machine's addresses on a home or school network."""

import re
import socket
from contextlib import suppress

import psutil

_TUNNEL = re.compile(r"tailscale|zerotier|wireguard|^(u?tun|wg|zt|ppp|ipsec)", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"virtualbox|vmware|^(docker|br-|bridge|veth|virbr|vbox|vmnet)", re.IGNORECASE
)
_VIRTUALBOX_NETWORK = "192.168.56."
"""Windows calls that adapter plain "Ethernet 2"."""


def home_hosts() -> list[str]:
    """The one that phones are likeliest to reach comes first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routed = default_route()
    doubts = {
        each.address: (
            bool(_TUNNEL.search(name)),
            each.address != routed,
            bool(_VIRTUAL.search(name)) or each.address.startswith(_VIRTUALBOX_NETWORK),
        )
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not each.address.startswith(("127.", "169.254."))
    }
    return sorted(doubts, key=doubts.__getitem__)


def default_route() -> str | None:
    """Our address on the way to the internet. Connecting a UDP socket only picks a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unsent:
        unsent.connect(("192.0.2.1", 9))
        return str(unsent.getsockname()[0])
    return None
