import pytest

from core.station.declarations import Oath


@pytest.mark.parametrize(
    ("oath", "complete"),
    [
        (Oath("Li Wei", "Li Na", 2), True),
        (Oath("Li Wei", "Li Na", 1), False),
        (Oath("Li Wei", " ", 2), False),
        (Oath("Li Wei", "liwei", 2), False),
        (Oath("李伟", "李\u3000伟", 2), False),
    ],
)
def test_a_waiver_takes_two_people_who_count_themselves(oath, complete):
    assert oath.is_complete == complete
