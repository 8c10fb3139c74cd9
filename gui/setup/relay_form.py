"""The relay's settings as a form, which shows only what the chosen kind of board needs."""

from typing import get_args

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from core.site.relay import Auxiliary, Baud, RelaySettings, endpoint
from gui.language import tr
from gui.widgets import button, choice, column, form, row, select

CHANNELS = range(1, 9)


def _terminal() -> QComboBox:
    return choice({None: tr("Not wired"), **{number: str(number) for number in CHANNELS}})


class RelayForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.driver = choice(
            {
                "simulated": tr("Simulated (for training and trials)"),
                "modbus-pulse": tr("Modbus pulse board (Waveshare)"),
                "modbus-watchdog": tr("Modbus module with a watchdog"),
                "serial-heartbeat": tr("Serial heartbeat to a watchdog relay"),
            }
        )
        self.address = choice({})
        self.address.setEditable(True)
        self.address.setCompleter(None)  # type: ignore[arg-type]
        if typing := self.address.lineEdit():
            typing.setPlaceholderText(tr("COM3, or an IP address"))
        self._module = choice({"beckhoff": "Beckhoff", "wago": "WAGO", "icp-das": "ICP DAS"})
        self._unit = QSpinBox(minimum=1, maximum=255)
        self._choices = {
            "baud": choice({baud: str(baud) for baud in get_args(Baud)}),
            "channel": choice({number: str(number) for number in CHANNELS}),
            "beacon_channel": _terminal(),
            "feedback_input": _terminal(),
            "emergency_stop_input": _terminal(),
            "emission_input": _terminal(),
        }
        self._second = choice({None: tr("None"), "lcus": "LCUS (CH340)", "usb-hid": "USB HID"})
        self._second_address = QLineEdit(placeholderText=tr("Port or serial number"))
        self._second_choices = {"series_channel": _terminal(), "beacon_channel": _terminal()}
        self._main = form(
            (tr("Board"), self.driver), (tr("Make"), self._module), (tr("Address"), self.address)
        )
        self.more = button(tr("Wiring and bus settings"), self._show_rows)
        self.more.setCheckable(True)
        self._wiring = QWidget()
        names = tr("Baud rate"), tr("Interlock channel"), tr("Beacon channel")
        inputs = tr("Feedback input"), tr("Emergency stop input"), tr("Emission input")
        second = tr("Its series channel"), tr("Its beacon channel")
        self._wiring.setLayout(
            form(
                (tr("Modbus unit"), self._unit),
                *zip((*names, *inputs), self._choices.values(), strict=True),
                (tr("Second board"), row(self._second, self._second_address)),
                *zip(second, self._second_choices.values(), strict=True),
            )
        )
        self.setLayout(column(self._main, self.more, self._wiring))
        self.driver.currentIndexChanged.connect(self._show_rows)

    @property
    def is_real(self) -> bool:
        return bool(self.driver.currentData() != "simulated")

    @property
    def has_address(self) -> bool:
        try:
            endpoint(self._whole_address())
        except ValueError:
            return False
        return True

    def settings(self) -> RelaySettings:
        """Raises pydantic's ValidationError for settings that do not go together."""
        driver = self.driver.currentData()
        if not self.is_real:
            return RelaySettings()
        second = self._second.currentData() and Auxiliary(
            driver=self._second.currentData(),
            address=self._second_address.text(),
            **{key: box.currentData() for key, box in self._second_choices.items()},
        )
        return RelaySettings(
            driver=driver,
            address=self._whole_address(),
            module=self._module.currentData() if driver == "modbus-watchdog" else None,
            unit=self._unit.value(),
            auxiliary=second,
            **{key: box.currentData() for key, box in self._choices.items()},
        )

    def show_settings(self, settings: RelaySettings) -> None:
        second = settings.auxiliary
        select(self.driver, settings.driver)
        select(self._module, settings.module)
        select(self._second, second and second.driver)
        self.address.setEditText(settings.address)
        self._second_address.setText(second.address if second else "")
        self._unit.setValue(settings.unit)
        for key, box in self._choices.items():
            select(box, getattr(settings, key))
        for key, box in self._second_choices.items():
            select(box, second and getattr(second, key))
        self._show_rows()

    def offer_ports(self, ports: list[str]) -> None:
        typed = self.address.currentText()
        self.address.clear()
        self.address.addItems([*ports, "tcp://192.168.1.200:4196"])  # as Waveshare ships it
        self.address.setEditText(typed)

    def _whole_address(self) -> str:
        address = self.address.currentText().strip()
        scheme = "modbus-tcp" if self.driver.currentData() == "modbus-watchdog" else "tcp"
        return f"{scheme}://{address}" if address[:1].isdigit() else address

    def _show_rows(self) -> None:
        self._main.setRowVisible(self._module, self.driver.currentData() == "modbus-watchdog")
        self._main.setRowVisible(self.address, self.is_real)
        self.more.setVisible(self.is_real)
        self._wiring.setVisible(self.is_real and self.more.isChecked())
