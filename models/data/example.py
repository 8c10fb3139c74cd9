"""One labelled picture, whatever format it came in."""

from dataclasses import dataclass, replace
from pathlib import Path

from core.labels import Label
from core.vision.detections import Detections


@dataclass(frozen=True)
class Example:
    path: Path
    size: tuple[int, int]
    """Width and height in pixels, once upright."""
    objects: Detections
    ignored: Detections
    """Regions where finding their label is neither right nor wrong: crowds and doubtful cases."""
    labelled: frozenset[Label]
    """The labels that were looked for. The picture says nothing about any other."""
    group: str
    """Shared by pictures known to be copies of one another."""

    def only(self, *labels: Label) -> "Example":
        return replace(
            self,
            objects=self.objects.labelled(*labels),
            ignored=self.ignored.labelled(*labels),
            labelled=self.labelled.intersection(labels),
        )

    def with_labels_of(self, other: "Example") -> "Example":
        """`other` answers for the labels that it looked for and this one did not."""
        theirs = other.labelled - self.labelled
        ours = set(Label) - theirs
        return replace(
            self,
            objects=Detections.join(
                [self.objects.labelled(*ours), other.objects.labelled(*theirs)]
            ),
            ignored=Detections.join([self.ignored, other.ignored.labelled(*theirs)]),
            labelled=self.labelled | theirs,
        )
