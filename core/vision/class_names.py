"""The names that other people's models and data sets give to what BeamWarden reports."""

from core.labels import Label

_SYNONYMS = {
    Label.PERSON: "people pedestrian worker 人 人员",
    Label.VEHICLE: "bicycle bike boat bus car excavator motorbike motorcycle tractor train truck "
    "van 车辆",
    Label.ANIMAL: "bear bird cat cow dog elephant giraffe horse monkey sheep zebra 动物",
    Label.AIRCRAFT: "aeroplane airplane drone helicopter",
    Label.INSULATOR: "绝缘子",
    Label.TOWER: "pole pylon 杆塔",
    Label.KITE: "风筝",
    Label.BALLOON: "气球",
    Label.NEST: "鸟巢",
    Label.SHEET: "banner film plastic 薄膜",
    Label.FIRE: "flame 火",
}
_USUAL_NAMES = {
    name: label
    for label, synonyms in _SYNONYMS.items()
    for word in (label.value, *synonyms.split())
    for name in (word, f"{word}s")
}


def label_for(class_name: str) -> Label | None:
    return _USUAL_NAMES.get(class_name.strip().casefold())
