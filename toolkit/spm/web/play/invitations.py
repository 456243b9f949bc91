"""The addresses at which a phone may reach this computer."""

from ipaddress import IPv4Address

import ifaddr
import segno

from spm.web.play.messages import Invitation, Invitations


def lan_addresses() -> list[str]:
    """A home network's comes first. Those in 172.16/12 are most often a container's, and 169.254/16 lead nowhere."""
    found = {IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4}
    usable = (address for address in found if not address.is_loopback)
    ranked = sorted(usable, key=lambda it: (it.is_link_local, {192: 0, 10: 1}.get(it.packed[0], 2), it))
    return list(map(str, ranked))


def invitations(hosts: list[str], port: int, key: str) -> Invitations:
    addresses = (f"http://{host}:{port}/{key}/" for host in hosts)
    return Invitations(
        [Invitation(it, segno.make_qr(it).svg_data_uri(light="white", omitsize=True)) for it in addresses]
    )
