from socket import AF_INET
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from serial import SerialException

from core.hardware.commissioning import commission
from core.hardware.ports import opening_trouble
from core.hardware.relay import Trouble
from core.hardware.simulators.server import TcpLine
from core.hardware.simulators.watchdogs import IcpDasBoard
from core.site.relay import RelaySettings
from tests.rigs.relays import MODBUS, watchdog


def diagnose(settings):
    return commission(settings, lambda _: None).trouble


def test_a_port_that_another_program_holds(patient):
    with MODBUS["pulse-serial"]() as bench:
        bench.relay.connect()
        assert diagnose(bench.settings) is Trouble.PORT_IN_USE


def test_a_port_that_is_not_there(tmp_path):
    settings = RelaySettings(driver="modbus-pulse", address=str(tmp_path / "ttyUSB0"))
    assert diagnose(settings) is Trouble.NOT_FOUND


def test_the_wrong_unit():
    with MODBUS["pulse-serial"](unit=2) as bench:
        assert diagnose(bench.settings) is Trouble.SILENT


def test_the_wrong_module(patient):
    with watchdog(TcpLine, IcpDasBoard, module="beckhoff") as bench:
        assert diagnose(bench.settings) is Trouble.REJECTED


def test_how_windows_says_that_a_port_is_in_use():
    text = "could not open port 'COM3': PermissionError(13, '拒绝访问。', None, 5)"
    assert opening_trouble(SerialException(text)) is Trouble.PORT_IN_USE


@pytest.mark.parametrize(
    ("laptop", "trouble"), [("127.0.0.5", Trouble.NO_HOST), ("127.0.1.5", Trouble.WRONG_SUBNET)]
)
def test_a_missing_host_is_put_down_to_the_subnet_only_if_it_differs(monkeypatch, laptop, trouble):
    adapter = [SimpleNamespace(family=AF_INET, address=laptop, netmask="255.255.255.0")]
    monkeypatch.setattr("psutil.net_if_addrs", lambda: {"Ethernet": adapter})
    monkeypatch.setattr("socket.create_connection", Mock(side_effect=TimeoutError))
    assert diagnose(RelaySettings(driver="modbus-pulse", address="tcp://127.0.0.1")) is trouble


def test_a_closed_port_is_named_though_windows_takes_two_seconds_to_say_so(monkeypatch):
    def connect(_address, timeout_s):
        raise ConnectionRefusedError if timeout_s > 2 else TimeoutError

    monkeypatch.setattr("socket.create_connection", connect)
    settings = RelaySettings(driver="modbus-pulse", address="tcp://127.0.0.1")
    assert diagnose(settings) is Trouble.REFUSED
