"""Finds where two servers' replies differ, once ids, times and the like are set aside."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

ABSENT = "<absent>"
ALLOWED = yaml.safe_load(Path(__file__).with_name("allowed.yaml").read_text())

_CHANCE = {
    r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?": "<time>",
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}": "<uuid>",
    r"\b[0-9a-f]{32}\b": "<uuid>",
    r"\bfa:16:3e(:[0-9a-f]{2}){3}": "<mac>",
    r"={15}\d{19}==": "<boundary>",
    # Neutron picks addresses at random. A gateway's and a network's are not chance.
    r"\b(?!10\.|127\.|0\.)\d+(\.\d+){3}\b": "<external address>",
    r"\b(\d+\.\d+\.\d+)\.(?![01]\b)\d+\b": r"\1.<host>",
    r"(<stack>[\w<>.-]*?)-[a-z2-7]{12}\b": r"\1-<random>",
}


def normalised(value, labels):
    known = re.compile("|".join(map(re.escape, sorted(labels, key=len, reverse=True))))

    def text(given):
        given = known.sub(lambda found: labels[found[0]], given)
        for pattern, replacement in _CHANCE.items():
            while (changed := re.sub(pattern, replacement, given)) != given:
                given = changed
        return given

    def walk(given, key=None):
        if isinstance(given, dict):
            found = {}
            for name, item in given.items():
                label = text(name)
                while label in found:  # The members of a scaling group share one label.
                    label += "'"
                found[label] = walk(item, name)
            return found
        if isinstance(given, list):
            items = [walk(item) for item in given]
            if key == "inputs":  # So that one more or less hides no other difference.
                return {item["name"]: item for item in items}
            return sorted(items, key=_as_text) if key in ALLOWED["unordered"] else items
        return text(given) if isinstance(given, str) else given

    return walk(value)


def _as_text(value):
    return json.dumps(value, sort_keys=True)


@dataclass(frozen=True)
class Difference:
    path: str
    heat: object
    ours: object

    def __str__(self):
        return f"{self.path}\n    Heat: {_as_text(self.heat)}\n    ours: {_as_text(self.ours)}"

    def matches(self, rule):
        """A rule has patterns for the end of the path, and for either value as JSON."""
        rule = rule if isinstance(rule, dict) else {"path": rule}
        return (
            re.search(f"(?:^|/)(?:{rule['path']})$", self.path)
            and re.search(rule.get("heat", ""), _as_text(self.heat))
            and re.search(rule.get("ours", ""), _as_text(self.ours))
        )

    @property
    def is_allowed(self):
        rules = [*ALLOWED["chance"], *(r for e in ALLOWED["documented"].values() for r in e)]
        return any(map(self.matches, rules))


def differences(heat, ours, path=""):
    if isinstance(heat, dict) and isinstance(ours, dict):
        for key in sorted(heat.keys() | ours.keys()):
            yield from differences(heat.get(key, ABSENT), ours.get(key, ABSENT), f"{path}/{key}")
    elif isinstance(heat, list) and isinstance(ours, list) and len(heat) == len(ours):
        for index, pair in enumerate(zip(heat, ours, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif heat != ours or isinstance(heat, bool) != isinstance(ours, bool):
        yield Difference(path, heat, ours)


def unexplained(heat, ours):
    return [str(found) for found in differences(heat, ours) if not found.is_allowed]
