"""Which kinds of unsafe conduct a site wants called."""

from pydantic import Field, field_validator

from core.reasons import CONDUCT, Cause
from core.site.section import Section, lowered

CALLS = tuple(cause for cause in Cause if cause in CONDUCT or cause is Cause.FALLEN)


class Conduct(Section):
    calls: tuple[Cause, ...] = CALLS
    # In the worker's own heights: about 0.9 m, a little over the 0.7 m kept from 10 kV.
    clearance_heights: float = Field(default=0.5, gt=0, le=10)

    @field_validator("calls", mode="before")
    @classmethod
    def _known_calls(cls, calls: object) -> tuple[Cause, ...]:
        if isinstance(calls, list | tuple):
            names = {lowered(str(call)) for call in calls}
            if names <= set(CALLS):
                return tuple(call for call in CALLS if call in names)
        raise ValueError(f"give a list of some of these: {', '.join(CALLS)}")
