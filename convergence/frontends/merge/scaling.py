"""`--scale`: whatever is named after copy 0 is repeated for each copy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.merge.budget import Budget
from convergence.frontends.merge.dialect import CFN, HOT
from convergence.frontends.merge.draft import Draft, Entry
from convergence.frontends.merge.maps import MAP

# Their argument is one name followed by a path, so its items must not be repeated.
_PATH_FUNCTIONS = (HOT.get_attr, HOT.get_param, CFN.get_attr)


@dataclass(frozen=True)
class Scale:
    name: str
    count: int
    skipped: frozenset[int] = frozenset()

    @classmethod
    def parse(cls, text: str) -> "Scale":
        match = re.fullmatch(r"([^=]+)=(\d{1,9})((?:,\d{1,9})*),?", text)
        if not match:
            raise FrontendError(f"--scale {text}: expected NAME=COUNT[,SKIP...], such as Web=3,1")
        name, count, skipped = match.groups()
        return cls(name, int(count), frozenset(map(int, skipped.split(",")[1:])))

    def copies(self) -> Iterator[int]:
        return (number for number in range(self.count) if number not in self.skipped)

    def applies_to(self, value: Any) -> bool:
        return isinstance(value, str) and value.startswith(f"{self.name}0")

    def numbered(self, text: str, copy: int) -> str:
        return f"{self.name}{copy}{text.removeprefix(f'{self.name}0')}"

    def names(self, text: str, copy: int | None) -> Iterator[tuple[str, int | None]]:
        """The names that a key or list item expands to, each with the number of its copy."""
        if not self.applies_to(text):
            yield text, copy
            return
        for number in self.copies() if copy is None else [copy]:
            yield self.numbered(text, number), number


def apply_scale(draft: Draft, scale: Scale, budget: Budget) -> None:
    def scaled(entry: Entry, item: str, copy: int | None) -> Entry:
        copier = _Copier(scale, draft.dialect.depends_on, budget, item, entry.place)
        return Entry(copier.value(entry.value, copy), entry.place)

    for section, entries in list(draft.sections.items()):
        draft.sections[section] = {}
        for name, entry in entries.items():
            for new_name, copy in scale.names(name, None):
                draft.define(section, new_name, scaled(entry, f"{section}.{name}", copy))
    draft.parameter_groups = [
        scaled(group, "a parameter group", None) for group in draft.parameter_groups
    ]


@dataclass
class _Copier:
    """Scales one entry. `copy` is the number of the copy that a value is inside, if any."""

    scale: Scale
    depends_on: str
    budget: Budget
    item: str
    place: Place

    def value(self, value: Any, copy: int | None) -> Any:
        self.budget.spend(self.place)
        if isinstance(value, dict):
            return self._mapping(value, copy)
        if isinstance(value, list):
            return list(self._items(value, copy))
        if self.scale.applies_to(value):
            return self.scale.numbered(value, self._lowest(value) if copy is None else copy)
        return value

    def _mapping(self, mapping: dict[str, Any], copy: int | None) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in mapping.items():
            for name, inside in self.scale.names(key, copy):
                if name in result:
                    message = f"{self.item}: scaling {self.scale.name} makes a second {name!r}"
                    raise FrontendError(message, self.place)
                result[name] = self._under(key, value, inside)
        return result

    def _under(self, key: str, value: Any, copy: int | None) -> Any:
        if key == MAP:
            return self.value(value, None)
        if key in _PATH_FUNCTIONS and isinstance(value, list):
            return [self.value(step, copy) for step in value]
        if key == self.depends_on and copy is None and self.scale.applies_to(value):
            return self.value([value], None)
        return self.value(value, copy)

    def _items(self, items: list[Any], copy: int | None) -> Iterator[Any]:
        for item in items:
            if self.scale.applies_to(item):
                yield from (self.value(item, inside) for _, inside in self.scale.names(item, copy))
            else:
                yield self.value(item, copy)

    def _lowest(self, text: str) -> int:
        for number in self.scale.copies():
            return number
        message = f"{self.item} refers to {text}, but --scale leaves no copy of {self.scale.name}"
        raise FrontendError(message, self.place)
