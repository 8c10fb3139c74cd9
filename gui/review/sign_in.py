"""The bar in which an officer gives a name and PIN. It is part of the page, never a dialog."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from core.journal import officers
from core.journal.officers import Officer, Rejected, Rejection
from gui.language import tr
from gui.review.desk import Desk
from gui.widgets import button, label, name_field, row

IDLE_MS = 10 * 60 * 1000  # an officer who walks away must not leave their name behind


def _why(rejection: Rejection) -> str:
    return {
        Rejection.BAD_NAME: tr("Give your name."),
        Rejection.NAME_TAKEN: tr("An officer of that name is already enrolled."),
        Rejection.BAD_PIN: tr("Choose a PIN of at least 4 characters."),
        Rejection.UNKNOWN: tr("That name is new here. To enrol it, type the PIN once more."),
        Rejection.WRONG_PIN: tr("That PIN is wrong. Try again."),
        Rejection.LOCKED: tr("Too many wrong PINs. Try again in 5 minutes."),
    }[rejection]


def _pin_field(hint: str) -> QLineEdit:
    field = QLineEdit(placeholderText=hint, maxLength=officers.PIN_CHARS[-1])
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class SignIn(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._officer: Officer | None = None
        self._waiting: Callable[[Officer], object] | None = None
        self.name = name_field(tr("Name"))
        self.pin, self.pin_again = _pin_field(tr("PIN")), _pin_field(tr("PIN again"))
        self.new_pin = _pin_field(tr("New PIN"))
        self.change = button(tr("Change PIN"), self._show_fields)
        self.change.setCheckable(True)
        self.submit = button(tr("Sign in"), self._submit, "primary")
        self.toggle = button(tr("Sign in"), self._toggle)  # the page places it
        fields = self.name, self.pin, self.new_pin, self.pin_again
        buttons = self.submit, self.change, button(tr("Cancel"), self.sign_out)
        self.setLayout(row(label(tr("Safety officer"), "bold"), *fields, *buttons))
        self.name.returnPressed.connect(self.pin.setFocus)
        self.name.textEdited.connect(self._show_fields)
        self.pin.returnPressed.connect(
            lambda: self.new_pin.setFocus() if self.change.isChecked() else self._submit()
        )
        self.new_pin.returnPressed.connect(self.pin_again.setFocus)
        self.pin_again.returnPressed.connect(self._submit)
        self._idle = QTimer(self, interval=IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self.sign_out)
        self.hide()

    def as_officer(self, act: Callable[[Officer], object]) -> None:
        """Now if someone is signed in, or else once they are."""
        if self._officer:
            self._idle.start()
            with self._desk.attempt():
                act(self._officer)
            return
        self._waiting = act
        with self._desk.attempt():
            self.name.setCompleter(QCompleter(officers.names(self._desk.journal), self.name))
        self.change.setChecked(False)
        self._show_fields()
        self.show()
        (self.pin if self.name.text() else self.name).setFocus()

    def sign_out(self) -> None:
        self._officer = self._waiting = None
        self.toggle.setText(tr("Sign in"))
        self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        for field in (self.pin, self.new_pin, self.pin_again):
            field.clear()

    def _toggle(self) -> None:
        if self._officer or self.isVisible():
            self.sign_out()
        else:
            self.as_officer(lambda officer: None)

    def _submit(self) -> None:
        with self._desk.attempt():
            try:
                self._officer = self._identified()
            except Rejected as error:
                self._ask_again(error.rejection)
        if self._officer:
            name = self.toggle.fontMetrics().elidedText(
                self._officer.name, Qt.TextElideMode.ElideRight, 140
            )
            self.toggle.setText(tr("Sign out {name}").format(name=name).replace("&", "&&"))
            self._desk.say(tr("PIN changed") if self.change.isChecked() else "")
            self.hide()
            if self._waiting:
                self.as_officer(self._waiting)

    def _identified(self) -> Officer | None:
        journal, name, pin = self._desk.journal, self.name.text(), self.pin.text()
        if not self.pin_again.isVisible():
            return officers.sign_in(journal, name, pin)
        chosen = self._chosen_pin.text()
        if self.pin_again.text() != chosen:
            self._desk.say(tr("The two PINs differ. Type them again."), "problem")
            self.pin_again.clear()
            self.pin_again.setFocus()
            return None
        if self.change.isChecked():
            return officers.change_pin(journal, name, pin, chosen)
        return officers.enrol(journal, name, pin)

    @property
    def _chosen_pin(self) -> QLineEdit:
        return self.new_pin if self.change.isChecked() else self.pin

    def _show_fields(self) -> None:
        changing = self.change.isChecked()
        for field in (self.new_pin, self.pin_again):
            field.setVisible(changing)
        self.change.setVisible(not changing)
        self.submit.setText(tr("Change PIN") if changing else tr("Sign in"))

    def _ask_again(self, rejection: Rejection) -> None:
        is_new = rejection is Rejection.UNKNOWN
        self._desk.say(_why(rejection), "" if is_new else "problem")
        field = self._chosen_pin if rejection is Rejection.BAD_PIN else self.pin
        if is_new:
            self.change.setChecked(False)
            self._show_fields()
            field = self.pin_again
            field.show()
        field.selectAll()
        field.setFocus()
