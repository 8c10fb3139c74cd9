"""The line under the banner: the job, any warnings, and the eye hazard distance."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from core.reasons import Reason
from core.site.laser import Laser
from core.site.model import Role
from gui.causes import words
from gui.language import tr
from gui.live.banner import Shape
from gui.live.session import Session
from gui.widgets import Line, label, row
from gui.wording import metres, placed


class Notice(QFrame):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.setProperty("kind", kind)
        shape, self.line = Shape(20), Line(kind="bold")
        shape.show_shape("warning", kind)
        layout = row(shape, self.line, grow=self.line)
        layout.setContentsMargins(18, 0, 8, 0)
        self.setLayout(layout)

    def say(self, text: str) -> None:
        self.line.setText(text)
        self.setVisible(bool(text))


class Notices(QWidget):
    """Always the same height, so that a warning never moves what is under a finger."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.simulated, self.no_laser_camera = Notice("simulated"), Notice("warning")
        self.warning = Notice("warning")
        self.distances = label(kind="bold")
        self.distances.setContentsMargins(14, 0, 12, 0)
        self.distances.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.job = Line(kind="muted")
        self.job.setContentsMargins(18, 0, 0, 0)
        parts = self.job, self.simulated, self.no_laser_camera, self.warning
        layout = row(*parts, self.distances, gap=2)
        for notice in parts:
            layout.setStretchFactor(notice, 1)
        self.setLayout(layout)
        self.setFixedHeight(32)

    def refresh(self) -> None:
        site, status = self._session.site, self._session.status
        simulated = no_laser_camera = warning = distances = ""
        if site and status:
            if not site.relay.is_real and not self._session.relay_test:
                simulated = tr("SIMULATED RELAY: it cannot stop a laser")
            if all(camera.role is Role.SITE for camera in site.cameras):
                no_laser_camera = tr("No laser camera: the beam path is not watched")
            warning = _warning_text(status.warnings)
            distances = self._eye_hazard(site.laser)
        details = self._session.preparation.details
        self.job.setText("  ·  ".join(details[key] for key in ("line", "tower") if key in details))
        self.job.setVisible(not (simulated or no_laser_camera or warning))
        self.simulated.say(simulated)
        self.no_laser_camera.say(no_laser_camera)
        self.warning.say(warning)
        self.distances.setText(distances)

    def _eye_hazard(self, laser: Laser) -> str:
        """The default laser is nobody's own, until an operator has confirmed it."""
        if laser == Laser() and self._session.preparation.laser != laser:
            return tr("Laser data not entered")
        eye_m = laser.eye_hazard_distance_m
        return tr("Eye hazard {eye}").format(eye=metres(eye_m) if eye_m else tr("Not known"))


def _warning_text(warnings: tuple[Reason, ...]) -> str:
    """There is room for a remedy only while one warning stands alone."""
    whys = [placed(words(warning.cause).why, warning) for warning in warnings]
    if len(warnings) != 1:
        return " · ".join(whys)
    return tr("{why}. {remedy}").format(why=whys[0], remedy=words(warnings[0].cause).remedy)
