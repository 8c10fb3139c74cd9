"""One camera's live picture."""

from PySide6.QtCore import QPointF

from core.reasons import HAZARDS
from core.site.model import Camera
from gui.causes import words
from gui.language import tr
from gui.live.session import Session
from gui.overlay import BLOCKING, CAUTION, PLAIN, OverlayPainter
from gui.picture import PictureView


class FeedView(PictureView):
    def __init__(self, session: Session, name: str = "", zoomable: bool = False) -> None:
        super().__init__(zoomable)
        self.session, self.name = session, name
        self._shown: object = None

    @property
    def camera(self) -> Camera | None:
        return next((camera for camera in self.session.cameras if camera.name == self.name), None)

    def refresh(self) -> None:
        feed = self.session.feed(self.name)
        if feed is None or not feed.is_live:
            self._shown = None
            self.blank(self._why_blank())
        elif self._shown != (self.name, feed.index) and (shot := feed.picture()):
            self._shown = self.name, shot.index
            self.show_picture(shot.image, feed.overlay)

    def paint_over(self, painter: OverlayPainter) -> None:
        painter.skeletons = self.session.shows_skeletons
        culprits = self.session.culprits.boxes(self.name)
        for box in culprits:
            painter.culprit(box)
        super().paint_over(painter)
        for box in culprits:
            painter.tag(painter.rectangle(box).topLeft(), tr("Caused the trip"), BLOCKING)
        self.paint_fixtures(painter)

    def paint_fixtures(self, painter: OverlayPainter) -> None:
        """What the operator has placed on the picture, other than zones."""
        if (camera := self.camera) is None:
            return
        if camera.boresight:
            painter.crosshair(self.in_pixels(camera.boresight))
        for equipment in camera.live_equipment:
            shape = painter.polygon(map(self.in_pixels, equipment.points))
            painter.stroke(shape, CAUTION, 1, dashed=True)
            painter.tag(shape.boundingRect().topLeft(), tr("Live equipment"), CAUTION)
        if camera.earthing_point:
            point = self.in_pixels(camera.earthing_point)
            painter.handle(point, PLAIN, 5)
            painter.tag(
                painter.to_screen.map(QPointF(*point)) + QPointF(9, 0), tr("Earthing point"), PLAIN
            )

    def in_pixels(self, fractions: tuple[float, float]) -> tuple[float, float]:
        return fractions[0] * self.picture_size[0], fractions[1] * self.picture_size[1]

    def _why_blank(self) -> str:
        reasons = self.session.status.reasons if self.session.status else ()
        faults = [r.cause for r in reasons if r.camera == self.name and r.cause not in HAZARDS]
        return "\n".join([tr("NO PICTURE"), *(words(cause).why for cause in faults[:1])])
