"""The list, the player and the review form, side by side."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListView, QWidget

from core.journal import alarms, jobs
from core.journal.alarms import Alarm, Filter
from core.journal.facts import Judgement
from gui.language import tr
from gui.review.alarm_list import PAGE_ROWS, AlarmModel, AlarmPainter
from gui.review.desk import Desk
from gui.review.player import Player
from gui.review.review_form import ReviewForm
from gui.review.sign_in import SignIn
from gui.widgets import Line, column, row

SIDE_PX = 310
COUNTED_UP_TO = 10_000  # to count more, opening would have to read them all from a cold disk


class AlarmsTab(QWidget):
    moved = Signal()  # to another alarm, or to none

    def __init__(self, desk: Desk, sign_in: SignIn) -> None:
        super().__init__()
        self._desk = desk
        self.model = AlarmModel(desk)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(tr("Alarms"))
        self.list.setModel(self.model)
        self.list.setItemDelegate(painter := AlarmPainter(self.model))
        painter.thumbnails.arrived.connect(self.list.viewport().update)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.selectionModel().currentChanged.connect(self._show_current)
        self.count = Line(kind="muted")
        self.player, self.form = Player(desk), ReviewForm(desk, sign_in)
        self.form.signed.connect(self._go_on)
        self.list.setMinimumWidth(SIDE_PX - 50)
        self.form.setMinimumWidth(SIDE_PX)
        layout = row(column(self.list, self.count, gap=4), self.player, self.form)
        for place, share in enumerate((5, 9, 5)):
            layout.setStretch(place, share)
        self.setLayout(layout)
        self._bind_keys()

    @property
    def alarm(self) -> Alarm | None:
        index = self.list.currentIndex()
        return self.model.alarms[index.row()] if index.isValid() else None

    def show_found(self, wanted: Filter) -> None:
        """Stays on the same alarm if it is still near the top."""
        before = self.alarm
        self.model.find(wanted)
        total = len(self.model.alarms)
        if total == PAGE_ROWS:
            with self._desk.attempt():
                last = self.model.alarms[-1]
                total += alarms.count(self._desk.journal, wanted, last, limit=COUNTED_UP_TO)
        shown = f"{COUNTED_UP_TO:,}+" if total > COUNTED_UP_TO else f"{total:,}"
        self.count.setText(tr("Alarms found: {count}").format(count=shown))
        if not self.model.alarms:
            self._show_current()
        elif not (before and self.choose(before.id)):
            self.list.setCurrentIndex(self.model.index(0))

    def choose(self, alarm_id: str, pages: int = 0) -> bool:
        found = self.model.row_of(alarm_id, pages)
        if found is not None:
            self.list.setCurrentIndex(self.model.index(found))
        return found is not None

    def _show_current(self) -> None:
        alarm, job = self.alarm, None
        if alarm:
            with self._desk.attempt():
                job = jobs.find(self._desk.journal, alarm.job)
        self.player.show_alarm(alarm)
        self.form.show_alarm(alarm, job)
        self.moved.emit()

    def _go_on(self, reviewed: Alarm) -> None:
        self.model.replace(reviewed)
        following = self.model.index(self.list.currentIndex().row() + 1)
        if following.isValid():
            self.list.setCurrentIndex(following)
        else:
            self._show_current()
        self.list.setFocus()

    def _bind_keys(self) -> None:
        """They work from the list, so that the text fields keep their own keys."""
        keys: dict[str, Callable[[], object]] = {
            "G": lambda: self.form.judge(Judgement.GENUINE),
            "F": lambda: self.form.judge(Judgement.FALSE),
            "N": self.form.crew_member.setFocus,
            "C": self.form.comment.setFocus,
            "Return": self.form.sign.click,
            "Enter": self.form.sign.click,
            "Space": self.player.play.click,
            "Left": self.player.back.click,
            "Right": self.player.forward.click,
            "P": self.player.still.click,
            "O": self.player.overlays.toggle,
        }
        for key, act in keys.items():
            shortcut = QShortcut(QKeySequence(key), self.list, act)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setAutoRepeat(key in ("Left", "Right"))  # a held Enter must not sign on
