"""Makes endless training pictures from a corpus: mosaics, pasted objects, new light."""

import math
from itertools import pairwise, product

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from core.labels import DEBRIS, Label
from models.data.cache import Cache
from models.data.canvas import CELL_PX, Canvas, Tile, View
from models.data.corpus import Corpus
from models.data.cutouts import Cutout, cut_out, draw_sheet, whole_objects
from models.data.example import Example
from models.data.lighting import relight

# Tiles a side: (chance, least and most zoom). Single pictures match `detect` and a zone's crop,
# the four-picture mosaic is the papers', and the finer one makes far people.
_MOSAICS = {1: (0.40, 0.8, 1.7), 2: (0.52, 1.0, 2.6), 4: (0.08, 1.0, 1.5)}
# Label: (chance, least and most pixels long, most tilt in degrees).
_PASTES = {
    Label.PERSON: (0.35, 16, 80, 15),
    Label.INSULATOR: (0.15, 20, 130, 180),
    Label.KITE: (0.15, 20, 130, 180),
    Label.BALLOON: (0.10, 16, 110, 40),
    Label.SHEET: (0.08, 24, 150, 40),
}
_CUTS_A_LABEL = 700  # about a minute of GrabCut
_OCCLUDE_CHANCE, _TURN_CHANCE, _ON_OBJECT_CHANCE = 0.2, 0.4, 0.8
# The monitor enlarges the laser's zone. A network that has not seen debris and steelwork that
# close finds insulators in them.
_CLOSE_UP_CHANCE, _CLOSE_UP_SCALES = 0.35, (0.8, 2.6)
_CLOSE_UP_FILL = 1.4  # at most, in tiles


class Composer:
    def __init__(self, corpus: Corpus, cache: Cache) -> None:
        self._corpus, self._cache = corpus, cache
        self._cumulative = np.cumsum(corpus.weights)
        self._cutouts = {label: self._cut_all(label) for label in _PASTES}

    def _cut_all(self, label: Label) -> list[Cutout]:
        boxes = [(e, box) for e in self._corpus.training for box in whole_objects(e, label)]
        cuts = tqdm(boxes[:_CUTS_A_LABEL], f"Cutting out each {label}", leave=False, disable=None)
        return list(filter(None, (cut_out(e, box, label, self._cache) for e, box in cuts)))

    def compose(self, side_px: int, rng: Generator) -> Canvas:
        canvas = Canvas(side_px, rng)
        across = rng.choice(list(_MOSAICS), p=[chance for chance, *_ in _MOSAICS.values()])
        for tile in _tiles(side_px, across, rng):
            drawn = self._cumulative.searchsorted(rng.uniform(0, self._cumulative[-1]))
            example = self._corpus.training[drawn]
            view = self._view(example, tile, _log_uniform(rng, *_MOSAICS[across][1:]), rng)
            canvas.place(example, self._cache.picture(example.path), tile, view)
        for label, (chance, least_px, most_px, tilt) in _PASTES.items():
            if rng.random() < chance and (cutout := self._pick(label, rng)):
                canvas.paste(cutout, _log_uniform(rng, least_px, most_px), rng.uniform(-tilt, tilt))
        if rng.random() < _OCCLUDE_CHANCE:
            canvas.occlude()
        canvas.picture = relight(canvas.picture, rng)
        return canvas

    def _view(self, example: Example, tile: Tile, zoom: float, rng: Generator) -> View:
        """At `zoom` 1 all of the example about fits the tile."""
        tile_px = math.sqrt((tile[2] - tile[0]) * (tile[3] - tile[1]))
        scale = zoom * tile_px / math.sqrt(math.prod(example.size))
        turned = example.path in self._corpus.any_way_up and rng.random() < _TURN_CHANCE
        aimed_at = example.objects.labelled(Label.INSULATOR, *DEBRIS).boxes
        if len(aimed_at) and rng.random() < _CLOSE_UP_CHANCE:
            corners = rng.choice(aimed_at).reshape(2, 2)
            filling = _CLOSE_UP_FILL * tile_px / np.ptp(corners, axis=0).max()
            scale = max(scale, min(_log_uniform(rng, *_CLOSE_UP_SCALES), filling))
            return View(scale, corners.mean(axis=0), turned)
        if len(example.objects) and rng.random() < _ON_OBJECT_CHANCE:
            return View(scale, rng.choice(example.objects.boxes).reshape(2, 2).mean(axis=0), turned)
        return View(scale, rng.uniform(0, example.size), turned)

    def _pick(self, label: Label, rng: Generator) -> Cutout | None:
        cutouts = self._cutouts[label]
        if label is Label.SHEET and (not cutouts or rng.random() < 0.5):
            return draw_sheet(rng)
        return cutouts[rng.integers(len(cutouts))] if cutouts else None


def _tiles(side_px: int, across: int, rng: Generator) -> list[Tile]:
    def spans() -> list[tuple[int, int]]:
        cuts = (np.arange(1, across) + rng.uniform(-0.25, 0.25, across - 1)) / across
        inner = (cuts * side_px / CELL_PX).round().astype(int) * CELL_PX
        return list(pairwise([0, *inner.tolist(), side_px]))

    return [(x1, y1, x2, y2) for (x1, x2), (y1, y2) in product(spans(), spans())]


def _log_uniform(rng: Generator, least: float, most: float) -> float:
    return math.exp(rng.uniform(math.log(least), math.log(most)))
