from types import SimpleNamespace

from core.interlock.messages import State, Status
from core.job.preparation import Preparation
from core.reasons import Cause, Reason
from core.simulator.demo import demo_site
from gui.live.notices import Notices


def test_a_lone_warning_comes_with_its_remedy(qtbot):
    session = SimpleNamespace(site=demo_site(), preparation=Preparation(), relay_test=None)
    qtbot.addWidget(notices := Notices(session))

    def told(*warnings):
        session.status = Status(0, State.READY, warnings=warnings)
        notices.refresh()
        return notices.warning.line.text()

    unwatched = Reason(Cause.UNWATCHED, "east")
    assert told(unwatched).startswith("A fall may go unseen (east). Watch the crew yourself.")
    assert told(unwatched, Reason(Cause.BATTERY_LOW)).endswith("· The laptop's battery is low")
    assert told() == ""
