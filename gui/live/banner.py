"""The state, readable from two metres, with STOP beside it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy

from core.clock import now
from gui.language import tr
from gui.live.headline import Headline, headline
from gui.live.session import Session
from gui.theme import current_theme, tinted
from gui.widgets import STRETCH, Line, column, label, row, set_kind

READING_S = 0.5  # within one state, the words change no faster than they can be read


def stop_button(stop: Callable[[], None], text: str) -> QPushButton:
    """It acts on the press: a glove may slide off before the release."""
    button = QPushButton(text)
    button.setProperty("kind", "stop")
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
    button.pressed.connect(stop)
    return button


class Shape(QLabel):
    def __init__(self, size_px: int) -> None:
        super().__init__(scaledContents=True)
        self.setFixedSize(size_px, size_px)
        self._shown = ("", "")

    def show_shape(self, name: str, kind: str) -> None:
        if self._shown != (name, kind):
            self._shown = name, kind
            colours = {"ready": current_theme().text, "warning": "black"}
            self.setPixmap(tinted(name, colours.get(kind, "white")))


class Banner(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shape = Shape(56)
        self.state, self.why = label(kind="state"), Line(kind="why", least_px=18)
        self.remedy = Line(kind="remedy", least_px=14)
        self.stop = stop_button(session.stop, tr("STOP (Esc)"))
        self.stop.setMinimumWidth(200)
        text = column(STRETCH, self.why, self.remedy, STRETCH, gap=0)
        layout = row(self._shape, self.state, text, self.stop, gap=20, grow=text)
        layout.setContentsMargins(18, 8, 8, 8)
        self.setLayout(layout)
        self.setFixedHeight(92)
        self.shown: Headline | None = None
        self._changed_at = 0.0

    def refresh(self) -> None:
        new, old = headline(self._session), self.shown
        if new == old or (old and old.kind == new.kind and now() - self._changed_at < READING_S):
            return
        self.shown, self._changed_at = new, now()
        set_kind(self, new.kind)
        self._shape.show_shape(new.shape, new.kind)
        self.state.setText(new.state)
        self.why.setText(new.why)
        self.remedy.setText(new.remedy)
