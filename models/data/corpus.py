"""Merges a recipe's sets into one pool to train on and one to validate on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from tqdm import tqdm

from core.errors import InputError
from core.labels import Label
from models.classes import CLASSES
from models.data.cache import Cache
from models.data.duplicates import split
from models.data.example import Example
from models.data.reader import read_set
from models.data.recipe import Recipe, Source
from models.data.teacher import Teacher, complete

_INSULATOR_EMPHASIS = 3  # they are small, slow to learn, and no other detector knows them


@dataclass
class Corpus:
    training: list[Example] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    """How often each training example is drawn."""
    any_way_up: set[Path] = field(default_factory=set)
    validation: list[Example] = field(default_factory=list)

    def add(self, examples: list[Example], source: Source) -> None:
        # Twenty frames of one scene teach more than one does, but not twenty times as much.
        copies = Counter(example.group for example in examples)
        weights = [
            copies[e.group] ** -0.5
            * (_INSULATOR_EMPHASIS if Label.INSULATOR in e.objects.labels else 1)
            for e in examples
        ]
        total = sum(weights)
        self.training += examples
        self.weights += [source.share * weight / total for weight in weights]
        self.any_way_up |= {example.path for example in examples if source.any_way_up}

    def drop_unboxed_labels(self) -> list[Label]:
        """Returns the labels that were looked for and never boxed, and leaves them out. Seen only
        as absent, they would be unlearnt."""
        looked_for = {label for example in self.training for label in example.labelled}
        unboxed = looked_for - {label for e in self.training for label in e.objects.labels}
        self.training = [replace(e, labelled=e.labelled - unboxed) for e in self.training]
        return sorted(unboxed)


def gather(
    recipe: Recipe, root: Path, cache: Cache, teacher_model: Path, report: Callable[[str], None]
) -> Corpus:
    """Reads every source under `root`, and tells `report` of each file that is left out."""
    corpus = Corpus()
    for source in recipe.source:
        examples = _read(source, root / source.folder, cache, report)
        if source.teacher:
            teacher, trusted = Teacher(teacher_model, cache), source.teacher == "adds"
            examples = [
                complete(example, teacher.look(example.path), trusted)
                for example in tqdm(examples, "Pre-labelling", leave=False, disable=None)
            ]
        if source.use == "validate":
            corpus.validation += examples
            continue
        if source.use == "split":
            examples, held_out = split(examples, cache)
            corpus.validation += held_out
        corpus.add(examples, source)
    measurable = any(len(e.objects.labelled(*e.labelled)) for e in corpus.validation)
    if not (corpus.training and measurable):
        raise InputError(
            "Training needs pictures to learn from, and held-out pictures with objects in them "
            "to check against. Add more labelled pictures."
        )
    return corpus


def _read(
    source: Source, folder: Path, cache: Cache, report: Callable[[str], None]
) -> list[Example]:
    if source.repository and not folder.is_dir():
        raise InputError(f"{folder} is missing. Check out {source.repository} at {source.commit}.")
    found, examples = read_set(folder, source.names, source.labels), []
    if source.more_labels:
        more = read_set(folder, source.names, source.more_labels)
        by_path = {example.path: example for example in more.examples}
        found.examples = [e.with_labels_of(by_path.get(e.path, e)) for e in found.examples]
        found.problems += more.problems
    for problem in found.problems:
        report(problem)
    chosen = source.choose(found.examples, folder)
    for example in tqdm(chosen, f"Reading {folder.name}", leave=False, disable=None):
        try:
            cache.picture(example.path)
        except InputError as error:
            report(str(error))
            continue
        labelled = (example.labelled | source.absent) - source.incomplete
        examples.append(replace(example, labelled=labelled).only(*CLASSES))
    if not examples:
        raise InputError(f"No picture in {folder} is left to use. Check the files and the recipe.")
    return examples
