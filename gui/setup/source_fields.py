"""Where a camera's pictures come from: the network, USB or a file."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from core.site.addresses import STREAM_PATHS, Address
from core.site.source import SourceKind, source_kind
from core.video.diagnosis import usb_cameras
from gui.background import Task
from gui.file_dialogs import choose_file
from gui.language import tr
from gui.live.session import Session
from gui.options import Options
from gui.widgets import add_rows, button, choice, row, select


class SourceFields(QObject):
    """Adds its rows to a form, and shows those that the chosen kind of source needs."""

    picked = Signal()  # a source is complete, with nothing left to type

    def __init__(self, session: Session, rows: QFormLayout, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = parent
        self._session, self._rows = session, rows
        self.kind = Options(
            {SourceKind.NETWORK: tr("Network"), SourceKind.USB: "USB", SourceKind.FILE: tr("File")}
        )
        makes = {"Hikvision": tr("Hikvision"), "Dahua": tr("Dahua"), "Axis": tr("Axis")}
        self.make = choice({**{m: makes[m] for m in STREAM_PATHS}, "": tr("Other (whole address)")})
        self.host, self.user, self.file = QLineEdit(), QLineEdit(), QLineEdit()
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.usb = choice({})
        self._searching = False
        usb_row = row(self.usb, button(tr("Search"), self._find_usb), grow=self.usb)
        file_row = row(self.file, button(tr("Browse…"), self.browse), grow=self.file)
        first = rows.rowCount() + 1
        add_rows(
            rows,
            (tr("Connection"), self.kind),
            (tr("Make"), self.make),
            (tr("Address"), self.host),
            (tr("Login"), row(self.user, self.password)),
            (tr("Camera"), usb_row),
            (tr("Video"), file_row),
        )
        kinds = [SourceKind.NETWORK] * 3 + [SourceKind.USB, SourceKind.FILE]
        self._row_kinds = dict(enumerate(kinds, first))
        self.user.setPlaceholderText(tr("User name"))
        self.password.setPlaceholderText(tr("Password"))
        self.kind.chosen.connect(lambda: self.choose(self.kind.value))
        self.make.currentIndexChanged.connect(self._show_example)
        self.usb.activated.connect(self.picked)
        for field in (self.host, self.password, self.file):
            field.returnPressed.connect(self.picked)
        self._show_example()

    @property
    def source(self) -> str:
        if self.kind.value is SourceKind.USB:
            return str(self.usb.currentData() or "")
        if self.kind.value is SourceKind.FILE:
            return self.file.text().strip().strip('"')  # Explorer's "Copy as path" adds quotes
        if self._address() == self._given[1]:
            return self._given[0]  # taking it apart and together again might spell it otherwise
        return self._address().source if self.host.text().strip() else ""

    def show_source(self, source: str) -> None:
        kind = source_kind(source) if source else SourceKind.NETWORK
        address = Address.of(source) if "://" in source else Address("Hikvision", "")
        select(self.make, address.make)
        self.host.setText(address.host)
        self.user.setText(address.user or "admin")
        self.password.setText(address.password)
        self._given = source if kind is SourceKind.NETWORK else "", self._address()
        self.file.setText(source if kind in (SourceKind.FILE, SourceKind.DEMO) else "")
        self._list_usb([source] if kind is SourceKind.USB else [])
        self._show_kind(SourceKind.FILE if kind is SourceKind.DEMO else kind)

    def choose(self, kind: SourceKind) -> None:
        self._show_kind(kind)
        if kind is SourceKind.USB and not self.usb.count():
            self._find_usb()

    def browse(self) -> None:
        kinds = tr("Videos") + " (*.mp4 *.mkv *.avi *.mov *.ts *.webm);;" + tr("All files") + " (*)"
        choose_file(self._page, tr("Choose a video"), kinds, self._use_file)

    def _address(self) -> Address:
        texts = (field.text() for field in (self.host, self.user, self.password))
        return Address(self.make.currentData(), *texts)

    def _show_kind(self, kind: SourceKind) -> None:
        self.kind.select(kind)
        for index, row_kind in self._row_kinds.items():
            self._rows.setRowVisible(index, row_kind is kind)

    def _show_example(self) -> None:
        whole = not self.make.currentData()
        self.host.setPlaceholderText("rtsp://192.168.1.64/stream1" if whole else "192.168.1.64")

    def _find_usb(self) -> None:
        if not self._searching:
            self._searching = True
            in_use = {camera.source for camera in self._session.cameras} | {self.source}
            self.usb.clear()
            self.usb.setPlaceholderText(tr("Searching…"))
            Task(self, lambda: usb_cameras(in_use), self._found_usb)

    def _found_usb(self, numbers: list[str]) -> None:
        self._searching = False
        self._list_usb(numbers)
        self.usb.setPlaceholderText(tr("No USB camera found"))
        if self.kind.value is SourceKind.USB and numbers and self._page.isVisible():
            self.picked.emit()

    def _list_usb(self, numbers: list[str]) -> None:
        self.usb.clear()
        for number in numbers:
            self.usb.addItem(tr("USB camera {number}").format(number=number), number)
        taken = {camera.source for camera in self._session.cameras}
        select(self.usb, next((number for number in numbers if number not in taken), None))

    def _use_file(self, path: Path) -> None:
        self.file.setText(str(path))
        self.picked.emit()
