import time

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from core.journal import alarms, bundle, jobs, officers
from core.journal.events import Severity
from core.journal.facts import Judgement
from core.journal.folder import Folder
from core.journal.records import Entry
from core.journal.store import Journal
from core.reasons import Cause
from gui.review.window import ReviewWindow
from gui.widgets import select
from tests.rigs.journal import record_job

Key = Qt.Key
PATIENCE_MS = 30_000
ALARMS, JOB, PLOTS, JOURNAL = range(4)


@pytest.fixture
def home(tmp_path):
    home = tmp_path / "home"
    dark = {"camera": "<b>west</b>", "cause": Cause.DARK, "severity": Severity.FAULT}
    record_job(home, "old", [dark], began_at=time.time() - 100 * 86400, line="South")
    record_job(home, "new")
    return home


@pytest.fixture
def journal(home):
    with Journal(home) as journal:
        yield journal


@pytest.fixture
def open_page(qtbot, home):
    windows = []

    def open_page():
        windows.append(window := ReviewWindow(home))
        qtbot.addWidget(window)
        with qtbot.waitSignal(window.page.journal.verified, timeout=PATIENCE_MS):
            window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window.page

    return open_page


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def press(qtbot):
    """Keys and text go wherever the focus is, as they do for a person."""

    def press(*keys):
        for key in keys:
            send = qtbot.keyClicks if isinstance(key, str) else qtbot.keyClick
            send(QApplication.focusWidget(), key)

    return press


@pytest.fixture
def click(qtbot, page):
    def click(button, file=None):
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        if file:
            (dialog,) = [each for each in page.findChildren(QFileDialog) if each.isVisible()]
            assert not dialog.isModal()
            assert dialog.testOption(QFileDialog.Option.DontUseNativeDialog)
            dialog.findChild(QLineEdit).setText(str(file))
            dialog.accept()
        qtbot.waitUntil(lambda: not page.desk.busy, timeout=PATIENCE_MS)

    return click


def test_an_officer_enrols_and_reviews_by_keyboard(page, press, journal):
    press(Key.Key_Return)
    assert not page.sign_in.isVisible()  # nothing is judged yet, so there is nothing to sign
    press(Key.Key_F, Key.Key_C, "a fog bank", Key.Key_Return)
    press("Officer", Key.Key_Return, "1234", Key.Key_Return, "1234", Key.Key_Return)
    press(Key.Key_G, Key.Key_N, "Lookout", Key.Key_Return)

    said = [
        (a.judgement, a.comment, a.crew_member, a.officer) for a in alarms.of_job(journal, "new")
    ]
    assert said == [("genuine", "", "Lookout", "Officer"), ("false", "a fog bank", "", "Officer")]
    assert page.alarms.alarm.job == "old"


def test_a_wrong_pin_signs_nothing(page, press, journal):
    officers.enrol(journal, "Officer", "1234")
    press(Key.Key_G, Key.Key_Return, "Officer")
    page.sign_in.pin.setFocus()
    press("4321", Key.Key_Return)
    assert "wrong" in page.desk.message.text()
    assert {alarm.judgement for alarm in alarms.of_job(journal, "new")} == {Judgement.UNREVIEWED}


def test_an_officer_changes_their_pin(page, click, press, journal):
    officers.enrol(journal, "Officer", "1234")
    click(page.sign_in.toggle)
    press("Officer")
    click(page.sign_in.change)
    page.sign_in.pin.setFocus()
    press("1234", Key.Key_Return, "5678", Key.Key_Return, "5679", Key.Key_Return)
    assert "differ" in page.desk.message.text()
    press("5678", Key.Key_Return)
    assert page.desk.message.text() == "PIN changed"
    assert officers.sign_in(journal, "Officer", "5678")


def test_the_list_shows_each_alarms_picture(page, qtbot):
    def grey_at_the_first_thumbnail():
        return page.alarms.list.viewport().grab().toImage().pixelColor(56, 40).lightness()

    qtbot.waitUntil(lambda: abs(grey_at_the_first_thumbnail() - 120) < 5, timeout=PATIENCE_MS)


def test_the_clip_steps_and_plays_with_or_without_overlays(page, press, qtbot):
    player = page.alarms.player
    assert player.caption.text() == "The frame that raised the alarm"
    press(Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert player.caption.text() == "Frame 5 of 7 · +0.1 s"
    drawn_on = player.view.grab().toImage()
    press(Key.Key_O)
    assert player.view.grab().toImage() != drawn_on
    press(Key.Key_Space)
    qtbot.waitUntil(lambda: player.caption.text().startswith("Frame 7"), timeout=PATIENCE_MS)


def test_filters_narrow_the_list_and_users_text_stays_text(page, press):
    select(page.filters.days, 7)
    assert [alarm.job for alarm in page.alarms.model.alarms] == ["new", "new"]
    page.filters.search.setFocus()
    press("south", Key.Key_Return)
    assert page.alarms.alarm is None
    select(page.filters.days, None)
    select(page.filters.severity, Severity.FAULT)
    assert page.alarms.count.text() == "Alarms found: 1"
    assert "<b>west</b>" in page.alarms.form.facts.toPlainText()


def test_a_click_on_the_timeline_opens_that_alarm(page, qtbot, journal):
    earlier = alarms.of_job(journal, "new")[0]
    select(page.filters.cause, Cause.DARK)
    page.show_alarm(alarms.of_job(journal, "new")[1].id)
    x = page.timeline.timeline.x(earlier.raised_at.timestamp())
    qtbot.mouseClick(page.timeline, Qt.MouseButton.LeftButton, pos=QPoint(round(x), 10))
    assert page.alarms.alarm == earlier


def test_a_job_is_signed_off_reported_and_bundled(page, click, press, journal, tmp_path):
    journal.append(Entry("new", "wind_check", {"knots": 12}))
    page.tabs.setCurrentIndex(JOB)
    model = page.job.model
    assert model.index(model.rowCount() - 1, 2).data() == "knots: 12"
    click(page.job.sign_off)
    press("Officer", Key.Key_Return, "1234", Key.Key_Return, "1234", Key.Key_Return)
    assert jobs.find(journal, "new").signed_by == "Officer"
    click(page.job.report, tmp_path / "report")
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    click(page.job.bundle, tmp_path / "new.bwjob")
    with Journal(tmp_path / "office") as office:
        assert bundle.import_bundle(office, tmp_path / "new.bwjob").job == "new"


def test_an_imported_job_joins_the_list_and_the_exports(page, click, tmp_path):
    record_job(tmp_path / "crew", "theirs")
    with Journal(tmp_path / "crew") as crew:
        bundle.export_bundle(crew, "theirs", tmp_path / "theirs.bwjob")
    page.tabs.setCurrentIndex(JOURNAL)
    click(page.journal.import_button, tmp_path / "theirs.bwjob")
    assert len(page.alarms.model.alarms) == 5
    select(page.filters.job, "theirs")
    click(page.journal.export_buttons["csv"], tmp_path / "a.csv")
    assert len((tmp_path / "a.csv").read_bytes().splitlines()) == 3


def test_a_false_alarm_is_plotted_exported_and_pruned(page, click, press, qtbot, tmp_path):
    press(Key.Key_F, Key.Key_Return)
    press("Officer", Key.Key_Return, "1234", Key.Key_Return, "1234", Key.Key_Return)
    press(Key.Key_End, Key.Key_G, Key.Key_Return)
    old = page.alarms.alarm
    page.tabs.setCurrentIndex(PLOTS)
    qtbot.waitUntil(lambda: "50% of 2" in page.plots.false_share.text(), timeout=PATIENCE_MS)

    page.tabs.setCurrentIndex(JOURNAL)
    (tmp_path / "set").mkdir()
    click(page.journal.training_button, tmp_path / "set")
    assert len(list((tmp_path / "set").glob("*.xml"))) == 1
    click(page.journal.find_prunable)
    assert old.clip.exists()
    click(page.journal.confirm_prune)
    assert not old.clip.exists()
    assert page.alarms.player.caption.text().startswith("Clip pruned")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("UPDATE records SET facts_json = '{', files_json = 5 WHERE seq > 4", "Altered record: 5"),
        ("UPDATE alarms SET cause = 'x', raised_at = 'y'", "disagrees with the records"),
        ("DROP TABLE jobs", "restructured database"),
    ],
)
def test_an_altered_journal_opens_and_names_the_damage(journal, open_page, change, named):
    journal.db.execute(change)
    page = open_page()
    assert named in page.desk.message.text()
    for tab in (JOB, PLOTS, JOURNAL):
        page.tabs.setCurrentIndex(tab)
        page.grab()
    assert named in page.journal.audit.toPlainText()


def test_a_journal_that_is_no_database_opens_too(home, open_page):
    Folder(home).database.write_bytes(b"not a database" * 100)
    assert open_page().integrity.text() == "Journal NOT intact"
