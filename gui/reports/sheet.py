"""Flows plain text, tables and pictures down A4 pages. Nothing is kept once it is painted."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
    QTextOption,
)

from gui.language import tr
from gui.theme import FONT_FAMILY, THEMES

MM = 10  # the page's units in a millimetre
LEFT, TOP, WIDTH, BOTTOM = 18 * MM, 16 * MM, 174 * MM, 276 * MM
PAPER = THEMES["sunlight"]
TEXT_PX, LINE, PADDING = 30, 44, 8  # 8.5 pt


class Sheet:
    def __init__(self, file: QIODevice, title: str) -> None:
        self._writer = QPdfWriter(file)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self._writer.setResolution(round(25.4 * MM))
        self._writer.setTitle(title)
        self._writer.setCreator("BeamWarden")
        self.painter = QPainter(self._writer)
        self.y: float = TOP
        self._footer = ""
        self.page = 0

    def begin(self, footer: str) -> None:
        """A new document, on a page of its own."""
        if self.page:
            self._writer.newPage()
        self._footer, self.page = footer, 0
        self._start_page()

    def close(self) -> None:
        self.painter.end()

    def need(self, height: float) -> None:
        if self.y + height > BOTTOM:
            self._writer.newPage()
            self._start_page()

    def take(self, height: float) -> QRectF:
        self.need(height)
        self.y += height
        return QRectF(LEFT, self.y - height, WIDTH, height)

    def text(
        self, text: str, size_px: int = TEXT_PX, bold: bool = False, colour: str = PAPER.text
    ) -> None:
        font = _font(size_px, bold)
        for line in _wrapped(text, font, WIDTH):
            self._draw(self.take(size_px * 1.5), line, font, colour)

    def heading(self, text: str, room: float = 3 * LINE) -> None:
        """Keeps `room` with it, so that it is never left alone at the foot of a page."""
        self.need(12 * MM + room)
        self.y += 4 * MM * (self.y > TOP)
        self.text(text, size_px=40, bold=True)
        self.rule(PAPER.text, 3)
        self.y += PADDING

    def row(
        self, cells: Sequence[str], widths: Sequence[int], indent: int = 0, bold: bool = False
    ) -> None:
        """The last cell takes the width that is left. The first is a name, and is grey."""
        font = _font(TEXT_PX, bold)
        widths = [*widths, WIDTH - indent - sum(widths)]
        wrapped = [_wrapped(c, font, w - 2 * MM) for c, w in zip(cells, widths, strict=True)]
        self.need(min(max(map(len, wrapped)), 4) * LINE)
        for lines in zip_longest(*wrapped, fillvalue=""):
            area = self.take(LINE).adjusted(indent, 0, 0, 0)
            for column, (line, width) in enumerate(zip(lines, widths, strict=True)):
                self._draw(area, line, font, PAPER.text if column else PAPER.muted)
                area.translate(width, 0)
        self.y += PADDING / 2
        self.rule(PAPER.background, 2, indent)
        self.y += PADDING / 2

    def rule(self, colour: str, thickness: int, indent: int = 0) -> None:
        area = QRectF(LEFT + indent, self.y, WIDTH - indent, thickness)
        self.painter.fillRect(area, QColor(colour))

    def picture(self, image: QImage | None, caption: str, box: QRectF) -> None:
        """Fitted into the box, with its caption under it. The flow does not move."""
        small = _font(24)
        if image is None:
            self.painter.fillRect(box, QColor(PAPER.panel))
        else:
            size = image.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
            self.painter.drawImage(QRectF(box.topLeft(), size), image)
        self.painter.setFont(small)
        metrics = self.painter.fontMetrics()
        caption = metrics.elidedText(caption, Qt.TextElideMode.ElideRight, int(box.width()))
        self._draw(QRectF(box.left(), box.bottom(), box.width(), LINE), caption, small, PAPER.muted)

    def _start_page(self) -> None:
        self.page += 1
        self.y = BOTTOM + 5 * MM
        self.rule(PAPER.line, 2)
        area, small = QRectF(LEFT, self.y + MM, WIDTH, LINE), _font(22)
        self._draw(area, self._footer, small, PAPER.muted)
        page = tr("Page {number}").format(number=self.page)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        self.painter.drawText(area, right, page)
        self.y = TOP

    def _draw(self, area: QRectF, line: str, font: QFont, colour: str) -> None:
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        self.painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, line)


def _font(size_px: int, bold: bool = False) -> QFont:
    font = QFont(FONT_FAMILY)
    font.setPixelSize(size_px)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _wrapped(text: str, font: QFont, width: float) -> list[str]:
    text = " ".join(text.split())
    units = text.encode("utf-16-le")  # Qt counts in these
    layout, option, lines = QTextLayout(text, font), QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    return lines
