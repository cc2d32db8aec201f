"""The template being assembled: named entries that remember where they were defined."""

from dataclasses import dataclass, field
from typing import Any

from convergence.frontends.errors import Place
from convergence.frontends.merge.dialect import Dialect


@dataclass(frozen=True)
class Entry:
    value: Any
    place: Place


@dataclass(frozen=True)
class Conflict:
    item: str
    first: Place
    later: Place

    def __str__(self) -> str:
        return f"{self.later}: {self.item} conflicts with its definition at {self.first}"


def same(one: Any, other: Any) -> bool:
    """Equality under which `1` is not `true`."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


@dataclass
class Draft:
    dialect: Dialect
    sections: dict[str, dict[str, Entry]] = field(init=False)
    parameter_groups: list[Entry] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.sections = {name: {} for name in self.dialect.sections}

    @property
    def parameters(self) -> dict[str, Entry]:
        return self.sections[self.dialect.parameters]

    @property
    def resources(self) -> dict[str, Entry]:
        return self.sections[self.dialect.resources]

    def define(self, section: str, name: str, entry: Entry) -> None:
        """The first definition stays; a different one is recorded as a conflict."""
        first = self.sections[section].setdefault(name, entry)
        if first is not entry and not same(first.value, entry.value):
            self.conflicts.append(Conflict(f"{section}.{name}", first.place, entry.place))
