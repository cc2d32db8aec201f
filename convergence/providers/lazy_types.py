"""A table of resource types that imports each type's module when the type is first used."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from convergence.providers.schema import ResourceType


class LazyTypes(Mapping[str, type[ResourceType]]):
    """`classes` maps each type's name to `module.Class`, relative to `package`."""

    def __init__(self, package: str, classes: Mapping[str, str]) -> None:
        self._package = package
        self._classes = classes

    def __getitem__(self, name: str) -> type[ResourceType]:
        module, _, attribute = self._classes[name].rpartition(".")
        found: type[ResourceType] = getattr(import_module(f"{self._package}.{module}"), attribute)
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._classes)

    def __len__(self) -> int:
        return len(self._classes)
