"""The resource types that this process knows."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import entry_points
from typing import Any, cast

from convergence.limits import setting_name
from convergence.providers.schema import ResourceType
from convergence.settings import Settings

ENTRY_POINT_GROUP = "convergence.providers"

Offer = type[ResourceType] | str
"""A class, or a sentence that says why the type can't be used."""


def installed() -> list[Mapping[str, Offer]]:
    entries = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name)
    return [entry.load() for entry in entries]


class Catalog(Mapping[str, ResourceType]):
    """Usable types by name. Of two sources that offer one name, the later wins.

    A source is asked for a type only when that type is wanted, so it may put off its imports.
    """

    def __init__(self, settings: Settings, sources: Iterable[Mapping[str, Offer]] | None = None):
        latest_first = cast(list[Any], [*(installed() if sources is None else sources)][::-1])
        self._settings = settings
        self._offers: ChainMap[str, Offer] = ChainMap({}, *latest_first)
        self._usable: dict[str, ResourceType] = {}

    def __getitem__(self, name: str) -> ResourceType:
        if name not in self._usable:
            offer = self._offers[name]
            if isinstance(offer, str) or self._refusal(offer):
                raise KeyError(name)
            self._usable[name] = offer()
        return self._usable[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._offers if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return True  # Counting would import every family.

    @property
    def refusals(self) -> dict[str, str]:
        """The reason for each type that is known but unusable."""
        return {name: why for name, offer in self._offers.items() if (why := self._refusal(offer))}

    def add(self, name: str, offer: Offer) -> None:
        self._offers[name] = offer
        self._usable.pop(name, None)

    def _refusal(self, offer: Offer) -> str | None:
        if isinstance(offer, str):
            return offer
        if offer.setting and not getattr(self._settings, offer.setting):
            return f"it is turned off; set {setting_name(offer.setting)}=true"
        return None
