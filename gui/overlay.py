"""Paints zones, boxes and margins over a picture, at the same line weight whatever the zoom."""

from collections.abc import Container, Iterable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF, QTransform

from core.conduct.skeleton import bones
from core.hazards.marks import Box, Mark, Overlay
from core.reasons import HAZARDS
from gui.language import tr
from gui.theme import FONT_FAMILY
from gui.wording import mark_name

# Pictures are as bright in one theme as in the other, so these colours belong to neither.
ZONE = QColor("#35d0ff")
PLAIN = QColor("#ffffff")
BLOCKING = QColor("#ff2d46")
CAUTION = QColor("#ffc629")
_LEAST_MARGINS_PX = 10  # on the screen; thinner margins would only blur the box
_HALO = QColor(0, 0, 0, 150)
_TAG = QColor(20, 23, 26, 200)
_URGENT_TAG = QColor("#c8102e")
_HALF_FIGURE = [
    (0.06, 0),
    (0.06, 0.14),
    (0.03, 0.17),
    (0.15, 0.2),
    (0.15, 0.55),
    (0.1, 0.55),
    (0.1, 1),
]
_FIGURE = [*_HALF_FIGURE, (0, 0.6), *((-across, down) for across, down in reversed(_HALF_FIGURE))]


class OverlayPainter:
    """Takes the picture's pixels, and paints through `to_screen` on an untransformed painter."""

    def __init__(self, painter: QPainter, to_screen: QTransform, view: QRect | None = None) -> None:
        self.painter = painter
        self.to_screen = to_screen
        self._view = view or painter.window()
        self.skeletons = False
        self._tags: list[QRectF] = []
        font = QFont(FONT_FAMILY, weight=QFont.Weight.Bold)
        font.setPixelSize(12)
        painter.setFont(font)

    def overlay(self, overlay: Overlay) -> None:
        self.scene(overlay.zones, blocked_zones(overlay), overlay.marks)

    def scene(
        self,
        zones: Iterable[Iterable[tuple[float, float]]],
        blocked: Container[int | None],
        marks: Sequence[Mark],
    ) -> None:
        """Lines first and words last, so that no line crosses a word."""
        shapes = [self.polygon(points) for points in zones]
        for index, shape in enumerate(shapes):
            colour = BLOCKING if index in blocked else ZONE
            wash = QColor(colour)
            wash.setAlpha(55 if index in blocked else 22)
            self.stroke(shape, colour, 2, fill=wash)
        areas = [shape.boundingRect() for shape in shapes]
        for mark in marks:
            self._mark(mark, areas)
        for index, shape in enumerate(shapes):
            self._zone_tag(shape, index, index in blocked)
        for mark in sorted(marks, key=lambda mark: not mark.blocking):
            self.tag(self.rectangle(mark.box).topLeft(), mark_name(mark), _colour(mark))

    def culprit(self, box: Box) -> None:
        """Heavy corners round what caused the trip."""
        area = self.rectangle(box).adjusted(-6, -6, 6, 6)
        arm = min(16.0, area.width() / 3, area.height() / 3)
        for x, across in ((area.left(), arm), (area.right(), -arm)):
            for y, down in ((area.top(), arm), (area.bottom(), -arm)):
                corner = [QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)]
                for pen in (QPen(PLAIN, 7), QPen(BLOCKING, 4)):
                    self.painter.setPen(pen)
                    self.painter.drawPolyline(corner)

    def crosshair(self, point: tuple[float, float]) -> None:
        centre = self.to_screen.map(QPointF(*point))
        for pen in (QPen(_HALO, 4), QPen(PLAIN, 2)):
            self.painter.setPen(pen)
            for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                self.painter.drawLine(centre + way * 5, centre + way * 16)

    def handle(self, point: tuple[float, float], colour: QColor, radius_px: int) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.setPen(QPen(QColor("black"), 1.5))
        self.painter.setBrush(colour)
        self.painter.drawEllipse(self.to_screen.map(QPointF(*point)), radius_px, radius_px)

    def figure(self, centre: tuple[float, float], height_px: float) -> None:
        """A person of that height in the picture, to scale."""
        x, y = centre
        shape = [(x + across * height_px, y + (down - 0.5) * height_px) for across, down in _FIGURE]
        self.stroke(self.polygon(shape), ZONE, 1, fill=ZONE)

    def stroke(
        self,
        shape: QRectF | QPolygonF,
        colour: QColor,
        width: int,
        dashed: bool = False,
        fill: QColor | None = None,
    ) -> None:
        """A dark halo keeps the line visible against sky and snow."""
        painter = self.painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, isinstance(shape, QPolygonF))
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        halo = QPen(_HALO, width if dashed else width + 2)
        for pen, brush in ((halo, fill), (QPen(colour, width, style), None)):
            painter.setPen(pen)
            painter.setBrush(brush or Qt.BrushStyle.NoBrush)
            if isinstance(shape, QRectF):
                painter.drawRect(shape)
            else:
                painter.drawPolygon(shape)

    def tag(self, bottom_left: QPointF, text: str, colour: QColor) -> None:
        """Kept inside the view. Where another lies, a blocking thing's tag goes above it."""
        painter, view = self.painter, self._view
        area = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 19)
        area.moveLeft(max(0.0, min(bottom_left.x() - 1, view.width() - area.width())))
        area.moveBottom(max(area.height(), min(bottom_left.y() - 1, view.height())))
        urgent = colour == BLOCKING
        while covered := next(filter(area.intersects, self._tags), None):
            if not urgent:
                return
            area.moveBottom(covered.top() - 1)
        self._tags.append(area)
        painter.fillRect(area, _URGENT_TAG if urgent else _TAG)
        painter.setPen(PLAIN if urgent else colour)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def polygon(self, points: Iterable[tuple[float, float]]) -> QPolygonF:
        return self.to_screen.map(QPolygonF([QPointF(x, y) for x, y in points]))

    def rectangle(self, box: Box) -> QRectF:
        return self.to_screen.mapRect(QRectF(QPointF(*box[:2]), QPointF(*box[2:])))

    def _mark(self, mark: Mark, zones: list[QRectF]) -> None:
        box, reach, colour = self.rectangle(mark.box), self.rectangle(mark.reach), _colour(mark)
        # Margins far from every zone would only clutter the picture.
        spare = max(reach.width(), reach.height()) / 2
        is_near = any(map(reach.adjusted(-spare, -spare, spare, spare).intersects, zones))
        if (is_near or mark.blocking) and reach.width() - box.width() >= _LEAST_MARGINS_PX:
            self.stroke(reach, colour, 1, dashed=True)
        for bone in bones(mark.keypoints) if self.skeletons else ():
            self.stroke(self.polygon(bone), colour, 1)
        self.stroke(self.polygon(mark.outline) if mark.outline else box, colour, 1 + mark.blocking)

    def _zone_tag(self, shape: QPolygonF, index: int, blocked: bool) -> None:
        name = tr("Zone {number} blocked") if blocked else tr("Zone {number}")
        text = name.format(number=index + 1)
        corner = max(shape.toList(), key=lambda point: point.y() - point.x() / 4)
        below = corner + QPointF(0, 30)
        beside = corner - QPointF(self.painter.fontMetrics().horizontalAdvance(text) + 22, 0)
        at = below if below.y() < self._view.height() else beside
        self.tag(at, text, BLOCKING if blocked else ZONE)


def blocked_zones(overlay: Overlay) -> set[int | None]:
    return {reason.zone for reason in overlay.reasons if reason.cause in HAZARDS}


def _colour(mark: Mark) -> QColor:
    return BLOCKING if mark.blocking else CAUTION if mark.waived or mark.conduct else PLAIN
