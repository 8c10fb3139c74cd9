import json
import os
import subprocess
import sys

import pytest

from cli.commission import ADVICE
from core.hardware.commissioning import Failure
from core.hardware.relay import Trouble
from core.journal.store import Journal
from core.station.host import sole_use_of_relay
from tests.rigs.headless import MAIN
from tests.rigs.relays import MODBUS


@pytest.fixture
def bench():
    with MODBUS["pulse-tcp"]() as bench:
        yield bench


@pytest.fixture
def commission(bench, tmp_path):
    site = tmp_path / "现场.toml"
    site.write_text(
        '[[camera]]\nsource = "0"\n'
        f'[relay]\ndriver = "modbus-pulse"\naddress = "{bench.settings.address}"\n'
    )
    return lambda *options, typed="": subprocess.run(
        [sys.executable, MAIN, "commission", "--site", site, *options],
        env=os.environ | {"BEAMWARDEN_HOME": str(tmp_path)},
        input=typed,
        capture_output=True,
        text=True,
    )


def test_the_measured_times_are_printed_and_journalled(commission, tmp_path):
    done = commission("--json", typed="y\n")
    facts = json.loads(done.stdout)
    assert done.returncode == 0 and facts["drop_s"] == pytest.approx(0.3, abs=0.1)
    with Journal(tmp_path) as journal:
        assert [record.facts for record in journal.records("kind = 'commissioning'")] == [facts]


def test_a_failure_names_its_remedy(commission, bench):
    bench.board.linkage_mode = True
    done = commission("--lead-unplugged")
    assert done.returncode == 1 and "linkage mode" in done.stdout


def test_nothing_is_sent_unless_the_lead_is_unplugged(commission, bench):
    assert commission(typed="n\n").returncode == 2
    assert not bench.board.requests


def test_nothing_is_sent_to_a_relay_that_a_monitor_holds(commission, bench):
    with sole_use_of_relay(bench.settings):
        assert "Another copy" in commission("--lead-unplugged").stderr
    assert not bench.board.requests


def test_every_outcome_has_advice():
    assert set(ADVICE) == {*Failure, *Trouble} - {Failure.UNREACHABLE}
