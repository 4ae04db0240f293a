"""Opening a port, and the addresses at which people can reach it."""

import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address, ip_network

import ifaddr

DEFAULT_PORT = 8052
_PATIENCE_SECONDS = 3
_HOME_NETWORKS = ip_network("192.168.0.0/16")
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def listen(host: str, port: int) -> socket.socket:
    is_ipv6 = ":" in host
    family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=is_ipv6)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply waits 40 ms.
    return listener


def game_at(host: str, port: int) -> str | None:
    """The address of what holds this port of ours, if it is Canfield."""
    host = _LOOPBACK_OF.get(host, host)
    try:
        with closing(HTTPConnection(host, port, timeout=_PATIENCE_SECONDS)) as holder:
            holder.request("GET", "/health")
            reply = holder.getresponse().read(1000)
    except (OSError, HTTPException):
        return None
    return _url(host, port) if reply.startswith(b'{"status":"ok","assets":') else None


def local_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url(_LOOPBACK_OF.get(host, host), port)


def listens_everywhere(listener: socket.socket) -> bool:
    return listener.getsockname()[0] in _LOOPBACK_OF


def network_addresses(listener: socket.socket) -> list[str]:
    """Where another device finds a socket that listens everywhere. Home networks come first."""
    version = 6 if listener.family == socket.AF_INET6 else 4
    hosts = [
        ip_address(address.ip if isinstance(address.ip, str) else address.ip[0])
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
    ]
    return [
        _url(str(host), listener.getsockname()[1])
        for host in sorted(hosts, key=lambda host: host not in _HOME_NETWORKS)
        if host.version == version and not (host.is_loopback or host.is_link_local)
    ]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
