"""What a host may choose. docs/hosting.md describes each."""

from dataclasses import dataclass
from ipaddress import IPv4Network, ip_network


@dataclass(frozen=True, kw_only=True)
class Settings:
    searches: int = 4
    root_path: str = ""
    trusted_proxies: str = "127.0.0.1,::1"


def parse_proxies(text: str) -> list[str]:
    """Each network in both spellings: a socket on IPv6 sees 10.0.0.1 as ::ffff:10.0.0.1."""
    proxies = text.replace(",", " ").split()
    if proxies == ["*"]:
        return proxies
    spellings = []
    for network in map(ip_network, proxies):
        spellings.append(str(network))
        if isinstance(network, IPv4Network):
            spellings.append(f"::ffff:{network.network_address}/{network.prefixlen + 96}")
        elif mapped := network.network_address.ipv4_mapped:
            spellings.append(f"{mapped}/{network.prefixlen - 96}")
    return spellings
