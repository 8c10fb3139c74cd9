"""The picture that zones are drawn on, by mouse, finger or keyboard."""

from dataclasses import replace

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from gui.live.feed_view import FeedView
from gui.live.session import Session
from gui.overlay import CAUTION, ZONE, OverlayPainter, blocked_zones
from gui.zones.editor import Editor, Point, Tool, handles_of

GRAB_PX = 22  # the radius of a fingertip
CLOSE_PX = 14  # a click this near to either end of a draft finishes it
SLIP_PX = 8  # a press that moves less is still a click
KEY_STEP_PX = 10  # or 1 with Shift
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class ZoneCanvas(FeedView):
    def __init__(self, session: Session) -> None:
        super().__init__(session, zoomable=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.editor = Editor(session, "")
        self._pointer = QPointF(200, 150)
        self._pressed_at: QPointF | None = None
        self._dragged = self._by_keyboard = False

    def edit(self, name: str) -> None:
        self.put_down()
        self.name, self.editor = name, Editor(self.session, name)
        self.blank()
        self.fit()

    def put_down(self) -> None:
        """Leaving must not lose a zone that only wanted closing, nor leave the edit open."""
        if self.camera:
            self.editor.finish()
        self.editor.use(Tool.ADJUST)

    def refresh(self) -> None:
        super().refresh()
        self.editor.size = self.picture_size

    def zoom(self, factor: float) -> None:
        self.box.scaleBy((1 / factor, 1 / factor))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.picture is None:
            return
        self._pointer, self._by_keyboard = event.position(), False
        grabbed = self.editor.grab(self._point(), self._in_picture(GRAB_PX))
        if event.button() is Qt.MouseButton.LeftButton:
            self._pressed_at, self._dragged = event.position(), False
        elif grabbed:
            self.editor.release()
            if event.button() is Qt.MouseButton.RightButton:
                self.editor.delete()
        else:
            self.editor.finish()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self._point(), event.position()
        if self._pressed_at is not None:
            self._dragged |= (self._pointer - self._pressed_at).manhattanLength() > SLIP_PX
            if self._dragged and self.editor.is_reshaping:
                self.editor.drag(self._point())
            elif self._dragged:
                self.box.translateBy(QPointF(*before) - QPointF(*self._point()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        self._pressed_at = None
        if self.editor.is_reshaping:
            self.editor.release()
        elif not self._dragged:
            self.editor.click(self._point(), self._in_picture(CLOSE_PX))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.editor.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.picture is None:
            event.ignore()
        elif key in _ARROWS:
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._pointer += _ARROWS[key] * (1 if fine else KEY_STEP_PX)
            self._by_keyboard = True
            if self.editor.is_reshaping:
                self.editor.drag(self._point())
        elif key is Qt.Key.Key_Space:
            self._take_or_place()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.editor.release()
            self.editor.finish()
        else:
            event.ignore()

    def paint_over(self, painter: OverlayPainter) -> None:
        if self.camera is None:
            return
        editor, overlay = self.editor, self.overlay
        blockers = editor.blockers()
        blocked = blocked_zones(overlay) if overlay else set()
        zones = editor.zones()
        if editor.is_reshaping:
            blocked = blocked | {editor.zone} if blockers else blocked - {editor.zone}
        marks = [replace(m, blocking=m in blockers) if editor.draft else m for m in editor.marks()]
        painter.scene(zones, blocked, marks)
        for points, height_px in zip(
            zones, overlay.smallest_person_px if overlay else (), strict=False
        ):
            # Off the middle, where the target and the crosshair are.
            foot = max(points, key=lambda point: point[0] + point[1])
            spot = shapely.MultiPoint([*points, *[foot] * len(points)]).centroid
            painter.figure((spot.x, spot.y), height_px)
        self.paint_fixtures(painter)
        if editor.tool is Tool.ADJUST:
            self._paint_handles(painter, zones)
        else:
            self._paint_draft(painter)
        if self._by_keyboard:
            painter.handle(self._point(), CAUTION, 5)

    def _paint_handles(self, painter: OverlayPainter, zones: list[list[Point]]) -> None:
        editor = self.editor
        for zone, points in enumerate(zones):
            for vertex, at, is_new in handles_of(points, self._in_picture(GRAB_PX)):
                chosen = zone == editor.zone and editor.vertex in (None, vertex) and not is_new
                painter.handle(at, CAUTION if chosen else ZONE, 4 if is_new else 9 if chosen else 7)

    def _paint_draft(self, painter: OverlayPainter) -> None:
        editor = self.editor
        colour = ZONE if editor.tool is Tool.DRAW else CAUTION
        if editor.insulator:
            painter.stroke(painter.rectangle(editor.insulator.box), CAUTION, 3)
        if editor.draft:
            pointing = self.rect().contains(self._pointer.toPoint())
            points = [*editor.draft, self._point()] if pointing else editor.draft
            painter.stroke(painter.polygon(points), colour, 2, dashed=True)
            for index, point in enumerate(editor.draft):
                painter.handle(point, colour, 6 if index else 10)

    def _take_or_place(self) -> None:
        self._by_keyboard = True
        if self.editor.is_reshaping:
            self.editor.release()
        elif not self.editor.grab(self._point(), self._in_picture(GRAB_PX)):
            self.editor.click(self._point(), self._in_picture(CLOSE_PX))

    def _point(self) -> Point:
        return self.to_picture(self._pointer)

    def _in_picture(self, screen_px: float) -> float:
        return screen_px / self.to_screen().m11()
