"""The `resource_registry`: what implements a type, and where hooks and restrictions apply."""

from collections.abc import Collection, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import reduce
from typing import Any

HOOKS = tuple(
    f"{when}-{action}" for when in ("pre", "post") for action in ("create", "update", "delete")
)
RESTRICTABLE = ("update", "replace", "delete")
TEMPLATE_SUFFIXES = (".yaml", ".template")

DEFAULTS = {
    "OS::Heat::ScaledResource": "AWS::EC2::Instance",
    "OS::Quantum*": "OS::Neutron*",
    "OS::Metering::Alarm": "OS::Aodh::Alarm",
    **{
        f"OS::Ceilometer::{kind}Alarm": f"OS::Aodh::{kind}Alarm"
        for kind in (
            *("", "Combination", "GnocchiResources"),
            *("GnocchiAggregationByMetrics", "GnocchiAggregationByResources"),
        )
    },
}


class Registry:
    def __init__(self, written: Mapping[str, Any]) -> None:
        self._mappings = DEFAULTS | {k: v for k, v in written.items() if isinstance(v, str)}
        self._wildcards = sorted(
            (name for name in self._mappings if name.endswith("*")), key=len, reverse=True
        )
        self._resources: Mapping[str, Any] = written.get("resources") or {}
        leaves = list(_leaves(self._resources))
        self._overrides = [(k, v) for k, v in leaves if k not in ("hooks", "restricted_actions")]
        self._resolved: dict[tuple[str, tuple[str, ...]], str] = {}
        self.has_hooks = any(key == "hooks" for key, _ in leaves)
        self.has_overrides = bool(self._overrides)
        self.has_restrictions = any(key == "restricted_actions" for key, _ in leaves)
        self.has_protection = _protects(self._resources)

    def __len__(self) -> int:
        return len(self._mappings) + len(self._overrides)

    @property
    def names(self) -> list[str]:
        return [name for name in self._mappings if name not in DEFAULTS and "*" not in name]

    def implementation(self, type: str, path: tuple[str, ...], inside: tuple[str, ...]) -> str:
        own = self._entry(path) if self.has_overrides else None
        if not own and (known := self._resolved.get((type, inside))):
            return known
        # Within the template that implements a type, that type is the real one again.
        spent: list[str] = []
        for enclosing in inside:
            spent += self._follow(enclosing, {}, spent)[1][-1:]
        found = self._follow(type, own or {}, spent)[0]
        if not own:
            self._resolved[type, inside] = found
        return found

    def targets(self, name: str) -> Iterator[str]:
        """What a name may be mapped to in one step, for any resource."""
        yield from (target for key, target in self._overrides if key == name)
        yield from (target for _, target in self._candidates(name))

    def marks(self, path: tuple[str, ...], key: str) -> frozenset[str]:
        """The `hooks` or `restricted_actions` of a resource."""
        if not self._resources or not path:
            return frozenset()
        found: set[str] = set()
        for entry in _matching(self._entry(path[:-1]), path[-1]):
            found.update(_as_list(entry.get(key)))
        return frozenset(found)

    def protects_within(self, path: tuple[str, ...]) -> bool:
        """Whether deleting this resource, or anything that it may hold, is restricted."""
        return "delete" in self.restrictions_within(path, nested=True)

    def restrictions_within(self, path: tuple[str, ...], *, nested: bool) -> frozenset[str]:
        """Its `restricted_actions`, with delete if that is restricted for anything in its stack."""
        own = self.marks(path, "restricted_actions")
        return own | {"delete"} if nested and self.protects_inside(path) else own

    def protects_inside(self, path: tuple[str, ...]) -> bool:
        return any(isinstance(e, dict) and _protects(e) for e in self._entry(path).values())

    def has_entries_under(self, path: tuple[str, ...]) -> bool:
        """Whether the registry may have entries for resources of the stack at this path."""
        return self.has_overrides and bool(self._entry(path))

    def _entry(self, path: tuple[str, ...]) -> Mapping[str, Any]:
        level = self._resources
        for name in path:
            level = reduce(_combined, _matching(level, name), {})
        return level

    def _follow(self, type: str, own: Mapping[str, Any], spent: list[str]) -> tuple[str, list[str]]:
        """Each entry is used at most once, so that a loop of aliases ends."""
        own, skipped = dict(own), set(spent)
        used: list[str] = []
        while True:
            if isinstance(target := own.pop(type, None), str):
                type = target
                continue
            step = next((s for s in self._candidates(type) if s[0] not in skipped), None)
            if step is None:
                return type, used
            key, type = step
            skipped.add(key)
            used.append(key)

    def _candidates(self, type: str) -> Iterator[tuple[str, str]]:
        if type.endswith(TEMPLATE_SUFFIXES):
            return
        if type in self._mappings:
            yield type, self._mappings[type]
        for pattern in self._wildcards:
            target = self._mappings[pattern]
            if type.startswith(pattern[:-1]) and type != target:
                rest = type[len(pattern) - 1 :]
                yield pattern, target[:-1] + rest if target.endswith("*") else target


def overlay(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """One registry over another. A null removes a mapping, and after a wildcard all that match."""
    result = dict(old)
    for key, value in new.items():
        if value is None and key.endswith("*"):
            result = {
                name: kept
                for name, kept in result.items()
                if isinstance(kept, dict) or not name.startswith(key[:-1])
            }
        if isinstance(value, dict) and isinstance(result.get(key), dict):
            value = overlay(result[key], value)
        result[key] = value
    return result


def refusal_by_policy(forbidden: Collection[str], *types: str) -> str | None:
    """As in Heat, `A::B::*` covers `A::B::C` and not `A::B::C::D`."""
    for type in types if forbidden else ():
        if type in forbidden or f"{''.join(type.rpartition('::')[:2])}*" in forbidden:
            return f"You are not authorized to use {type}."
    return None


def _matching(level: Mapping[str, Any], name: str) -> list[Mapping[str, Any]]:
    """The entries for a name, with the exact one last."""
    found = [entry for key, entry in level.items() if key != name and fnmatchcase(name, key)]
    return [entry for entry in (*found, level.get(name)) if isinstance(entry, dict)]


def with_restrictions(written: Mapping[str, Any], other: Mapping[str, Any]) -> Mapping[str, Any]:
    """A `resource_registry` with the `restricted_actions` of another added to its own."""

    def restrictions(level: Mapping[str, Any]) -> dict[str, Any]:
        below = {k: restrictions(entry) for k, entry in level.items() if isinstance(entry, dict)}
        own = {"restricted_actions": level.get("restricted_actions")}
        return {key: entry for key, entry in (own | below).items() if entry}

    if not (added := restrictions(other.get("resources") or {})):
        return written
    return {**written, "resources": _combined(added, written.get("resources") or {})}


def without_restrictions(level: Mapping[str, Any]) -> dict[str, Any]:
    """A `resource_registry` less its `restricted_actions`, and the entries that had no more."""
    rest = {
        key: without_restrictions(entry) if isinstance(entry, dict) else entry
        for key, entry in level.items()
        if key != "restricted_actions"
    }
    return {key: entry for key, entry in rest.items() if entry != {}}


def _combined(general: Mapping[str, Any], special: Mapping[str, Any]) -> Mapping[str, Any]:
    """Two entries that fit one name. The second wins, but lifts no hook and no restriction."""
    result = {**general, **special}
    for key in general.keys() & special.keys():
        both = general[key], special[key]
        if all(isinstance(each, dict) for each in both):
            result[key] = _combined(*both)
        elif key in ("hooks", "restricted_actions"):
            result[key] = list(dict.fromkeys(mark for each in both for mark in _as_list(each)))
    return result


def _as_list(marks: Any) -> list[str]:
    return [marks] if isinstance(marks, str) else list(marks or ())


def _leaves(level: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in level.items():
        if isinstance(value, dict):
            yield from _leaves(value)
        elif value:
            yield key, value


def _protects(level: Mapping[str, Any]) -> bool:
    return any(key == "restricted_actions" and "delete" in given for key, given in _leaves(level))
