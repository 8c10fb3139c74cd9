"""A recipe names the sets that a model learns from, where each is published, and how it is used."""

import random
import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, ValidationInfo

from core.errors import InputError
from core.labels import Label
from models.data.example import Example
from models.data.formats import filled_lines, read_text


def _beside_recipe(path: Path, info: ValidationInfo) -> Path:
    return Path(info.context or "", path)


BesideRecipe = Annotated[Path, AfterValidator(_beside_recipe)]


class Source(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    folder: Path
    """Relative to the folder of sources."""
    repository: str = ""
    commit: str = ""
    credit: str = ""
    """Who made it, and its licence."""
    use: Literal["train", "validate", "split"] = "split"
    share: float = Field(default=1, gt=0)
    """How often training draws from it, against the other sources' shares."""
    names: dict[str, Label] = {}
    labels: BesideRecipe | None = None
    """A COCO file to read in place of the set's own labels."""
    more_labels: BesideRecipe | None = None
    """A COCO file for the classes that the set did not look for."""
    only: re.Pattern[str] = re.compile("")
    """Pictures whose file names do not match are left out."""
    leave_out: list[Path] = []
    """Text files, in `folder`, that list pictures to leave out, one name a line."""
    limit: int | None = Field(default=None, gt=0)
    """Takes this many pictures, and at most one of each group."""
    absent: frozenset[Label] = frozenset()
    """Labels that the set does not mark because its pictures do not show them."""
    incomplete: frozenset[Label] = frozenset()
    """Labels that the set marks only some of, so that the rest must not count as background."""
    teacher: Literal["adds", "masks"] | None = None
    """Whether the thorough detector's finds become objects, or only regions to ignore."""
    any_way_up: bool = False

    def choose(self, examples: list[Example], folder: Path) -> list[Example]:
        try:
            barred = {n for path in self.leave_out for n in filled_lines(read_text(folder / path))}
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot read a leave_out list ({error}). Correct it.") from error
        chosen = [
            example
            for example in examples
            if self.only.search(example.path.name) and example.path.name not in barred
        ]
        if self.limit is None:
            return chosen
        originals = list({example.group: example for example in chosen}.values())
        random.Random(0).shuffle(originals)
        return originals[: self.limit]

    def provenance(self) -> str:
        origin = f"{self.repository} at {self.commit[:7]}" if self.repository else self.folder.name
        taught = "; further boxes model-labelled" if self.teacher == "adds" else ""
        return f"{origin}: {self.credit or 'no credit given'}{taught}"


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1] = 1
    source: list[Source] = Field(min_length=1)
    blind_spots: list[str] = []

    def provenance(self) -> list[str]:
        """The sources that are learnt from."""
        return [source.provenance() for source in self.source if source.use != "validate"]


def load_recipe(path: Path) -> Recipe:
    try:
        return Recipe.model_validate(tomllib.loads(read_text(path)), context=path.parent)
    except ValidationError as error:
        first = error.errors()[0]
        fault = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"The recipe {path} is not valid ({fault}). Correct it.") from error
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the recipe {path}: {error}. Check the file.") from error
