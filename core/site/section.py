"""What every table of the site file has in common."""

from typing import Self

from pydantic import BaseModel, ConfigDict


def lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        populate_by_name=True,
        hide_input_in_errors=True,  # the input may hold a camera's password
    )

    def changed(self, **fields: object) -> Self:
        """A copy with other values, checked again. pydantic's own copy skips the checks."""
        return self.model_validate({**dict(self), **fields})
