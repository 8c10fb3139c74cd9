"""What the fast detector learns, in the order of its scores."""

from core.labels import Label

CLASSES = tuple(label for label in Label if label is not Label.AIRCRAFT)
