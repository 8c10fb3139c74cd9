"""Short ways to make the window's plain parts. A `kind` picks a rule in the style sheet."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from core.journal.facts import MAX_NAME_CHARS
from gui.theme import icon

GAP_PX = 8
STRETCH = None  # among the parts of a row or column: takes up the spare room

Part = QWidget | QLayout | None
_Box = TypeVar("_Box", bound=QBoxLayout)


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, because names that users typed end up in labels."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("kind", kind)
    return result


class Line(QLabel):
    """One line of plain text that shrinks, then is cut short, rather than push the layout."""

    def __init__(self, text: str = "", kind: str = "", least_px: int = 13) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self._least_px = least_px
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, font = self.contentsRect(), self.font()
        share = area.width() / (self.fontMetrics().horizontalAdvance(self.text()) + 1)
        if share < 1:
            font.setPixelSize(max(self._least_px, int(0.98 * share * font.pixelSize())))
        text = QFontMetrics(font).elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(area, self.alignment(), text)


def button(
    text: str, pressed: Callable[[], object], kind: str = "", icon_name: str = ""
) -> QPushButton:
    result = QPushButton(text.replace("&", "&&"))
    result.setProperty("kind", kind)
    if icon_name:
        result.setIcon(icon(icon_name))
        result.setIconSize(QSize(22, 22))
    result.clicked.connect(lambda: pressed())
    return result


def name_field(example: str = "") -> QLineEdit:
    return QLineEdit(placeholderText=example, maxLength=MAX_NAME_CHARS)


def choice(names: Mapping[Any, str]) -> QComboBox:
    """A drop-down list whose `currentData` is the chosen key."""
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setItemDelegate(QStyledItemDelegate(box))  # the default one ignores the style sheet
    for key, name in names.items():
        box.addItem(name, key)
    return box


def select(box: QComboBox, key: object) -> None:
    box.setCurrentIndex(max(0, box.findData(key)))


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout(horizontalSpacing=14, verticalSpacing=GAP_PX)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    add_rows(layout, *rows)
    return layout


def add_rows(layout: QFormLayout, *rows: tuple[str, QWidget | QLayout]) -> None:
    for name, field in rows:
        caption = label(name)
        caption.setMinimumHeight(44)
        layout.addRow(caption, field)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def set_kind(widget: QWidget, kind: str) -> None:
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        for each in (widget, *widget.findChildren(QLabel)):
            each.style().unpolish(each)
            each.style().polish(each)
        widget.update()


def row(*parts: Part, gap: int = GAP_PX, grow: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, grow)


def column(*parts: Part, gap: int = GAP_PX, grow: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, grow)


def panel(layout: QLayout, margin: int = 14) -> QFrame:
    frame = QFrame()
    frame.setProperty("kind", "panel")
    frame.setLayout(layout)
    layout.setContentsMargins(margin, margin, margin, margin)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def _filled(layout: _Box, parts: tuple[Part, ...], gap: int, grow: Part) -> _Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, part is grow)
        else:
            layout.addWidget(part, part is grow)
    return layout
