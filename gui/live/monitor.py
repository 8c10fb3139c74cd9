"""The page that a job is worked from: pictures, alarms and commands."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from core.interlock.messages import State
from core.reasons import Cause
from gui.language import tr
from gui.live.alarm_list import AlarmList
from gui.live.drills import DrillBar
from gui.live.feed_wall import FeedWall
from gui.live.headline import cause_has_gone
from gui.live.page import Page
from gui.live.session import Session
from gui.live.waiver import waivable
from gui.widgets import button, column, row, set_kind


class MonitorPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.wall, self.alarms = FeedWall(session), AlarmList()
        self.alarms.setFixedHeight(130)
        self.drills = DrillBar(session)
        self.drills.leave.clicked.connect(lambda: self.wants.emit("leave"))
        self.silence = button(tr("Silence"), session.sounder.silence, icon_name="silence")
        self.waive = button(tr("Not a person…"), lambda: self.wants.emit("waiver"))
        self.strip = button(tr("Keep on top"), lambda: self.wants.emit("strip"), icon_name="strip")
        self.earthing = button(tr("Confirm earthing"), self._confirm_earthing, icon_name="earth")
        self.acknowledge = self._command(tr("Acknowledge"), self._acknowledge, "F6")
        self.reset = self._command(tr("Reset"), self._reset, "F7")
        self.arm = self._command(tr("Arm"), self._arm, "F9")
        self._give_key(self.silence, "F5")
        commands = column(
            row(self.earthing, self.silence, self.waive, self.strip),
            row(self.acknowledge, self.reset, self.arm),
        )
        bottom = row(self.alarms, commands, grow=self.alarms)
        self.setLayout(column(self.drills, self.wall, bottom, grow=self.wall))

    def refresh(self) -> None:
        session, station = self.session, self.session.station
        if station is None:
            return
        status = station.status
        self.wall.refresh()
        self.alarms.show_alarms(session.alarms)
        self.drills.setVisible(session.is_training)
        self.earthing.setVisible(
            any(c.live_equipment for c in session.cameras) and not station.declarations.earthed
        )
        self.silence.setEnabled(session.sounder.is_sounding)
        self.waive.setEnabled(status.state is not State.PERMITTED and bool(waivable(session)))
        tripped = status.state is State.TRIPPED
        unheeded = any(not alarm.acknowledged_at for alarm in session.alarms.values())
        lapsed = any(warning.cause is Cause.PERMISSION_LAPSED for warning in status.warnings)
        self.acknowledge.setEnabled(unheeded or lapsed or (tripped and not status.acknowledged))
        self.reset.setEnabled(tripped)
        self.arm.setText(tr("Extend") if status.state is State.PERMITTED else tr("Arm"))
        for command, comes_next in (
            (self.acknowledge, tripped and not status.acknowledged),
            (self.reset, tripped and status.acknowledged and cause_has_gone(status)),
            (self.arm, status.state is State.READY),
        ):
            set_kind(command, "next-command" if comes_next else "command")

    def _command(self, text: str, act: Callable[[], None], key: str) -> QPushButton:
        command = button(text, act, "command")
        # If a click gave it the focus, a later brush of the space bar would press it again.
        command.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._give_key(command, key)
        return command

    def _give_key(self, command: QPushButton, key: str) -> None:
        command.setToolTip(key)
        QShortcut(QKeySequence(key), self, command.click).setAutoRepeat(False)

    def _confirm_earthing(self) -> None:
        if self.session.station:
            self.session.station.declarations.confirm_earthing()

    def _acknowledge(self) -> None:
        if self.session.station:
            self.session.station.acknowledge()

    def _reset(self) -> None:
        if self.session.station:
            self.session.station.reset()

    def _arm(self) -> None:
        self.session.arm()
        if self.session.site and self.session.preparation.obstacle(self.session.site):
            self.wants.emit("job")
