"""The first page, shown whenever no job is open."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton

from core.errors import InputError
from core.job.equipment import equipment_file, recall
from core.simulator.demo import demo_site
from core.site.file import load_site
from core.site.passwords import restore_passwords
from core.site.source import SourceKind
from gui.file_dialogs import choose_file
from gui.language import tr
from gui.live.page import Page
from gui.live.session import Session
from gui.theme import icon
from gui.widgets import STRETCH, button, column, label, row


def _offer(text: str, icon_name: str, pressed: Callable[[], None]) -> QToolButton:
    offer = QToolButton()
    offer.setText(text)
    offer.setProperty("kind", "offer")
    offer.setIcon(icon(icon_name))
    offer.setIconSize(QSize(56, 56))
    offer.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    offer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    offer.clicked.connect(lambda: pressed())
    return offer


class WelcomePage(Page):
    wants_camera = Signal(SourceKind)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.start = button(tr("Start a job"), self.start_job, "next-command")
        self.start.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.demo = _offer(tr("Demo and training"), "demo", self._train)
        self.offers = {
            SourceKind.USB: _offer(tr("Webcam"), "webcam", partial(self._try, SourceKind.USB)),
            SourceKind.FILE: _offer(tr("Video file"), "file", partial(self._try, SourceKind.FILE)),
            SourceKind.NETWORK: _offer(
                tr("Camera address"), "camera", partial(self._try, SourceKind.NETWORK)
            ),
        }
        purpose = tr(
            "It watches the beam path and the ground, and opens the laser's interlock when a "
            "person, vehicle or insulator is in a zone, or anything is in doubt."
        )
        steps = tr("Seven guided steps, from the job's details to the last checks.")
        self.set_sheet(
            column(
                label("BeamWarden", "figure"),
                label(purpose, "remedy", wrap=True),
                row(self.start, label(steps, "muted", wrap=True), gap=18),
                label(tr("Or try it out, with a simulated relay"), "heading"),
                row(self.demo, *self.offers.values(), gap=12),
                row(button(tr("Open a site file…"), self._choose_site), STRETCH),
                gap=16,
            )
        )

    def start_job(self) -> None:
        """With the remembered equipment, if there is any and it still works."""
        home = self.session.home
        self.session.open(None, equipment_file(home))
        with self.session.telling_errors():
            self.session.open(recall(home), equipment_file(home))
        self.wants.emit("job")

    def _train(self) -> None:
        with self.session.telling_errors():
            self.session.open(demo_site(), None)
            self.wants.emit("monitor")

    def _try(self, kind: SourceKind) -> None:
        """A trial is remembered too, but never in place of a crew's real equipment."""
        path = None
        with suppress(InputError):
            remembered = recall(self.session.home)
            if remembered is None or not remembered.relay.is_real:
                path = equipment_file(self.session.home)
        self.session.open(None, path)
        self.wants_camera.emit(kind)

    def _choose_site(self) -> None:
        choose_file(self, tr("Open a site file"), tr("Site files") + " (*.toml)", self.open_site)

    def open_site(self, path: Path) -> None:
        with self.session.telling_errors():
            self.session.open(restore_passwords(load_site(path)), path)
            self.wants.emit("monitor")
