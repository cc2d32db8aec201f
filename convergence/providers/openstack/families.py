"""Imports a family of resource types when one of them is first asked for."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from pkgutil import iter_modules, walk_packages

from convergence.providers import Provider


class Families(Mapping[str, type[Provider]]):
    """The types of a package that has a module or a package for each family."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._loaded: dict[str, dict[str, type[Provider]]] = {}

    def __getitem__(self, name: str) -> type[Provider]:
        family = name.partition("::")[2].partition("::")[0].lower()
        if family not in self._families:
            raise KeyError(name)
        return self._types_of(family)[name]

    def __iter__(self) -> Iterator[str]:
        return (name for family in self._families for name in self._types_of(family))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @cached_property
    def _families(self) -> list[str]:
        return [found.name for found in iter_modules(import_module(self._package).__path__)]

    def _types_of(self, family: str) -> dict[str, type[Provider]]:
        if family not in self._loaded:
            top = import_module(f"{self._package}.{family}")
            below = walk_packages(getattr(top, "__path__", ()), f"{top.__name__}.")
            modules = [top, *(import_module(found.name) for found in below)]
            self._loaded[family] = {
                name: kind
                for module in modules
                for name, kind in getattr(module, "TYPES", {}).items()
            }
        return self._loaded[family]
