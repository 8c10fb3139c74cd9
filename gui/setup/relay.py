"""Chooses the relay, and proves on the board itself that it closes, holds and lets go."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QProgressBar, QWidget

from core.hardware.commissioning import Report, Step
from core.hardware.diagnosis import serial_ports
from core.interlock.messages import State
from core.site.file import explained
from core.site.model import Site
from gui.background import Task
from gui.language import tr
from gui.live.session import Session
from gui.setup.relay_form import RelayForm
from gui.setup.relay_test import RelayTest, is_unwatched, someone_is_exposed
from gui.setup.step import StepPage
from gui.setup.words import relay_failure, relay_trouble
from gui.widgets import STRETCH, button, column, label, row, set_kind


class RelayStep(StepPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = RelayForm()
        self.unplugged = QCheckBox(tr("The interlock lead is unplugged from the laser"))
        self.capped = QCheckBox(tr("It is plugged in, the aperture capped, emission off"))
        self.start = button(tr("Test the relay"), lambda: self._start(False), "primary")
        self.lamp = button(tr("Work the interlock lamp"), lambda: self._start(True), "primary")
        self._progress = QProgressBar(maximum=len(Step), textVisible=False)
        self.result = label(wrap=True)
        self._testing = QWidget()
        first = label(tr("1. Prove that the relay closes and lets go"), "heading")
        second = label(tr("2. Prove that the laser's interlock lamp follows it"), "heading")
        parts = first, self.unplugged, self.start, label(), second, self.capped, self.lamp
        self._testing.setLayout(column(*parts, self._progress, self.result, STRETCH, gap=6))
        self._simulated = label(
            tr("A simulated relay cannot stop a laser. It arms without the other steps."), wrap=True
        )
        body = row(gap=28)
        body.addLayout(column(self.form, STRETCH), 1)
        body.addLayout(column(self._testing, self._simulated), 1)
        self.set_sheet(column(label(tr("Which relay is in the laser's loop?"), "title"), body))
        self._test: RelayTest | None = None

    def hint(self) -> str:
        return tr("A real relay must pass its test at the start of every job.")

    def commit(self) -> bool:
        site = self._chosen_site()
        if site is None:
            return False
        if site != self.session.site:
            self.session.change(site)
        if site.relay.is_real and not self.session.preparation.is_proven(site.relay):
            self.session.told.emit(tr("Test the relay, and then work the interlock lamp."))
            return False
        return True

    def showEvent(self, event: QShowEvent) -> None:
        if self.session.site and not self.session.relay_test and not event.spontaneous():
            self.form.show_settings(self.session.site.relay)
            self.unplugged.setChecked(False)
            self.capped.setChecked(False)
            self._test = None
            if self.session.state is not State.PERMITTED:  # listing ports can disturb them
                Task(self, _port_names, self.form.offer_ports)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.session.relay_test:
            self.session.relay_test.set()

    def refresh(self) -> None:
        test, running = self._test, self.session.relay_test is not None
        self.form.setEnabled(not running)
        self._testing.setVisible(self.form.is_real)
        self._simulated.setVisible(not self.form.is_real)
        site = self.session.site
        tested = site is not None and self.session.preparation.is_tested(site.relay)
        self.start.setEnabled(self.unplugged.isChecked() and not running)
        self.capped.setEnabled(tested)
        self.lamp.setEnabled(tested and self.capped.isChecked() and not running)
        self._progress.setVisible(running)
        self._progress.setValue(list(Step).index(test.step) + 1 if test else 0)
        report = test.report if test else None
        self.result.setText(
            _outcome(report, test.for_the_lamp) if test and report else self._standing()
        )
        set_kind(self.result, "problem" if report and not report.passed else "bold")

    def _standing(self) -> str:
        site = self.session.site
        if self.session.relay_test:
            return tr("Testing…")
        if self._test:
            return tr("The test was stopped before its end, so it does not count.")
        return (
            tr("Passed today.") if site and self.session.preparation.is_proven(site.relay) else ""
        )

    def _chosen_site(self) -> Site | None:
        site = self.session.site
        if site and site.is_drill and self.form.is_real:
            self.session.told.emit(
                tr("A recording may not drive a real relay. Use live cameras only.")
            )
        elif self.form.is_real and not self.form.has_address:
            self.session.told.emit(tr("Enter the relay's port or IP address."))
        elif site:
            with (
                self.session.telling_errors(),
                explained(tr("These relay settings cannot be used")),
            ):
                return site.changed(relay=self.form.settings())
        return None

    def _start(self, for_the_lamp: bool) -> None:
        site = self._chosen_site()
        if site and for_the_lamp and not self.session.preparation.is_tested(site.relay):
            self.session.told.emit(tr("Test the relay, and then work the interlock lamp."))
        elif for_the_lamp and someone_is_exposed(self.session):
            self.session.told.emit(tr("Clear the zones and reset any trip first."))
        elif for_the_lamp and is_unwatched(self.session):
            self.session.told.emit(tr("Every camera must have a good picture first."))
        elif site:
            self.setFocus()
            self._test = RelayTest(self.session, site, for_the_lamp)
        if for_the_lamp:
            self.unplugged.setChecked(False)
            self.capped.setChecked(False)


def _port_names() -> list[str]:
    try:
        return [name for name, _ in serial_ports()]
    except (AttributeError, OSError):  # as under Wine. The name can still be typed.
        return []


def _outcome(report: Report, for_the_lamp: bool) -> str:
    if report.trouble:
        return relay_trouble(report.trouble)
    if report.failure:
        return relay_failure(report.failure)
    if for_the_lamp:
        return tr("The lamp must have changed and come back. If not, the relay is not in the loop.")
    text = tr("Passed. It opens in {open} ms when told, and in {drop} ms if the laptop hangs.")
    return text.format(
        open=round(1000 * (report.open_s or 0)), drop=round(1000 * (report.drop_s or 0))
    )
