"""Why a relay, or any device on the network, will not connect."""

import socket
from ipaddress import IPv4Network, ip_address

import psutil

from core.hardware.relay import Trouble
from core.site.relay import RelaySettings, endpoint

CONNECT_S = 3.0  # Windows takes 2 s to report a refused connection


def narrowed(trouble: Trouble, settings: RelaySettings) -> Trouble:
    """A driver waits too briefly to tell why nothing answered. May block for CONNECT_S."""
    board = endpoint(settings.address) if trouble is Trouble.NO_HOST else None
    return (probe(board.host, board.port) if board else None) or trouble


def probe(host_ip: str, port: int) -> Trouble | None:
    """None if the port takes a connection."""
    if _is_off_subnet(host_ip):
        return Trouble.WRONG_SUBNET
    try:
        socket.create_connection((host_ip, port), CONNECT_S).close()
    except ConnectionRefusedError:
        return Trouble.REFUSED
    except OSError:
        return Trouble.NO_HOST
    return None


def _is_off_subnet(host_ip: str) -> bool:
    """Whether none of the laptop's adapters is on this IPv4 address's network. Sends nothing."""
    host = ip_address(host_ip)
    return host.version == 4 and not any(
        host in IPv4Network(f"{own.address}/{own.netmask}", strict=False)
        for adapter in psutil.net_if_addrs().values()
        for own in adapter
        if own.family == socket.AF_INET and own.netmask
    )


def serial_ports() -> list[tuple[str, str]]:
    """Each port's name and description. Listing can toggle DTR, so do it only while disarmed."""
    from serial.tools.list_ports import comports  # the import itself fails under Wine

    return [(port.device, port.description) for port in sorted(comports())]
