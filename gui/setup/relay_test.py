"""Runs the relay's commissioning in the background. STOP aborts it."""

import threading
import time
from concurrent.futures import CancelledError

from core.clock import now
from core.errors import InputError
from core.hardware.commissioning import Report, Step, commission
from core.journal.events import Note
from core.reasons import SIGHTLESS, Cause
from core.site.model import Role, Site
from core.site.relay import RelaySettings
from core.station.host import sole_use_of_relay
from gui.background import Task
from gui.live.session import Session

LOOK_S = 0.05
_CAPPED = frozenset({Cause.DARK, Cause.COVERED})  # the cap may hide the laser's own camera
_PEOPLE = frozenset({Cause.PERSON, Cause.FALLEN, Cause.VEHICLE, Cause.VANISHED, Cause.MOTION})


def someone_is_exposed(session: Session) -> bool:
    """The lamp check closes the real contact with the laser plugged in, trusting only its cap."""
    status = session.status
    return bool(status and (status.trip or any(r.cause in _PEOPLE for r in status.reasons)))


def is_unwatched(session: Session) -> bool:
    capped = {camera.name for camera in session.cameras if camera.role is Role.LASER}
    return session.status is None or any(
        r.cause is Cause.GUARDIAN_LOST
        or (r.cause in SIGHTLESS and not (r.camera in capped and r.cause in _CAPPED))
        for r in session.status.reasons
    )


class RelayTest:
    """The station lets go of the board for the test, and takes it over afterwards, pass or fail."""

    def __init__(self, session: Session, site: Site, for_the_lamp: bool) -> None:
        self._session, self._station, self._settings = session, session.station, site.relay
        self.for_the_lamp = for_the_lamp
        self.step = Step.CONNECT
        self.report: Report | None = None
        session.change(site.changed(relay=RelaySettings()), save=False)
        self._restarted_at = now()
        self._aborted = session.relay_test = threading.Event()
        Task(session, self._run, self._finish)

    def _run(self) -> Report | None:
        try:
            while self.for_the_lamp and not self._is_watched_again():
                self._check_for_abort()
                time.sleep(LOOK_S)
            with sole_use_of_relay(self._settings):
                return commission(self._settings, self._progress)
        except (CancelledError, InputError):  # taking the board over will say that it is in use
            return None

    def _is_watched_again(self) -> bool:
        """Letting go of the board restarts the cameras' workers too."""
        status = self._session.status
        is_new = status is not None and status.sent_at >= self._restarted_at
        return is_new and not is_unwatched(self._session)

    def _check_for_abort(self) -> None:
        if self._aborted.is_set() or (self.for_the_lamp and someone_is_exposed(self._session)):
            raise CancelledError

    def _progress(self, step: Step) -> None:
        self._check_for_abort()
        if self.for_the_lamp and is_unwatched(self._session):
            raise CancelledError
        self.step = step

    def _finish(self, report: Report | None) -> None:
        session = self._session
        session.relay_test, self.report = None, report
        if session.station is not self._station or session.site is None:
            return
        if report:
            session.preparation.note_relay_test(self._settings, report.passed)
            if self.for_the_lamp:
                session.preparation.note_lamp_check()
            session.record(
                Note("commissioning", {**report.facts(), "lamp_check": self.for_the_lamp})
            )
        with session.telling_errors():
            session.change(session.site.changed(relay=self._settings))
