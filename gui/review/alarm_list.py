"""The alarms that the filter finds. Rows and thumbnails are read only as they come into view."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.journal import alarms
from core.journal.alarms import Alarm, Filter
from core.journal.events import Severity
from core.journal.facts import Judgement
from gui.live.alarm_list import SHAPES
from gui.reports.terms import judgement_name, kind_name, moment
from gui.review.desk import Desk
from gui.review.thumbnails import THUMBNAIL, Thumbnails
from gui.theme import current_theme, tinted
from gui.wording import reason_name, severity_name

PAGE_ROWS = 100
ROW_PX = 68

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class AlarmModel(QAbstractListModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._wanted = Filter()
        self._has_more = False
        self.alarms: list[Alarm] = []

    def find(self, wanted: Filter) -> None:
        self.beginResetModel()
        self._wanted, self.alarms = wanted, []
        self.endResetModel()
        self.fetchMore(_TOP)

    def row_of(self, alarm_id: str, pages: int) -> int | None:
        """Reads at most so many further pages to find it."""
        while True:
            row = next((n for n, alarm in enumerate(self.alarms) if alarm.id == alarm_id), None)
            if row is not None or not self._has_more or pages == 0:
                return row
            self.fetchMore(_TOP)
            pages -= 1

    def replace(self, alarm: Alarm) -> None:
        if (row := self.row_of(alarm.id, pages=0)) is not None:
            self.alarms[row] = alarm
            self.dataChanged.emit(self.index(row), self.index(row))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.alarms)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_text = role == Qt.ItemDataRole.AccessibleTextRole
        return reason_name(self.alarms[index.row()].reason) if is_text else None

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more

    def fetchMore(self, parent: Index) -> None:
        more: list[Alarm] = []
        with self._desk.attempt():
            last = self.alarms[-1] if self.alarms else None
            more = alarms.page(self._desk.journal, self._wanted, PAGE_ROWS, last)
        self._has_more = len(more) == PAGE_ROWS
        if more:
            self.beginInsertRows(_TOP, len(self.alarms), len(self.alarms) + len(more) - 1)
            self.alarms += more
            self.endInsertRows()


class AlarmPainter(QStyledItemDelegate):
    def __init__(self, model: AlarmModel) -> None:
        super().__init__(model)
        self._model = model
        self.thumbnails = Thumbnails(self)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(THUMBNAIL.width(), ROW_PX)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        alarm, theme = self._model.alarms[index.row()], current_theme()
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        area: QRect = option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if chosen:
            painter.fillRect(area, QColor(theme.strong))
        painter.fillRect(area.adjusted(0, ROW_PX - 1, 0, 0), QColor(theme.background))
        box = QRect(area.left() + 6, area.top() + 6, THUMBNAIL.width(), THUMBNAIL.height())
        painter.fillRect(box, QColor(theme.screen))
        if alarm.picture and (thumbnail := self.thumbnails.of(alarm.picture)):
            fitted = QRect(box)
            fitted.setSize(thumbnail.size().scaled(THUMBNAIL, Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(box.center())
            painter.drawPixmap(fitted, thumbnail)
        _paint_words(painter, alarm, area.adjusted(THUMBNAIL.width() + 16, 3, -8, -5), chosen)
        painter.restore()


def _paint_words(painter: QPainter, alarm: Alarm, area: QRect, chosen: bool) -> None:
    theme = current_theme()
    text, muted = (theme.on_strong,) * 2 if chosen else (theme.text, theme.muted)
    waiting = alarm.judgement is Judgement.UNREVIEWED
    urgent = waiting and not chosen and alarm.severity is not Severity.WARNING
    shape = tinted(SHAPES[alarm.severity], theme.alarm_text if urgent else text)
    painter.drawPixmap(QRect(area.left(), area.top() + 2, 18, 18), shape)
    drill = [kind_name("drill")] if alarm.drill else []
    state = " · ".join([severity_name(alarm.severity), judgement_name(alarm.judgement), *drill])
    lines = (reason_name(alarm.reason), moment(alarm.raised_at), state)
    for number, line in enumerate(lines):
        font = QFont(painter.font())
        font.setPixelSize(13 if number else 15)
        font.setBold(waiting and not number)
        painter.setFont(font)
        painter.setPen(QColor(muted if number else text))
        box = area.adjusted(0 if number else 24, number * 20, 0, (number - 2) * 20)
        line = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, line)
