"""Which of this computer's addresses friends can reach, found without sending anything."""

import ipaddress
import socket

import psutil

_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "vethernet", "vmware", "virtualbox")
_VPN = ("tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "ppp", "vpn", "nordlynx", "hamachi")


def lan_addresses() -> list[str]:
    """The likeliest first: real interfaces before bridges and VPNs, and private addresses before public."""
    states = psutil.net_if_stats()
    ranked = []
    for name, addresses in psutil.net_if_addrs().items():
        state = states.get(name)
        if not state or not state.isup or "pointopoint" in state.flags:
            continue
        is_unlikely = name.lower().startswith(_VIRTUAL + _VPN) or "vpn" in name.lower()
        for each in addresses:
            if each.family == socket.AF_INET:
                address = ipaddress.ip_address(each.address)
                if not address.is_loopback and not address.is_link_local:
                    ranked.append((is_unlikely, not address.is_private, each.address))
    return [address for *_, address in sorted(ranked)]
