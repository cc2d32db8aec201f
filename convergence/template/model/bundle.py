"""A template with the files and environment that came with it."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from convergence.cached_property import cached_property
from convergence.limits import Limits, setting_name
from convergence.template.diagnostics import Diagnostic, Invalid, did_you_mean
from convergence.template.model.registry import (
    TEMPLATE_SUFFIXES,
    Registry,
    overlay,
    without_restrictions,
)
from convergence.template.model.template import Template, load_template
from convergence.template.syntax import nodes
from convergence.template.syntax.versions import VERSION_KEYS
from convergence.template.unknown import is_a_long_list_of_text
from convergence.template.values import digest_of

_WORTH_CONDENSING = 200
_MOST_CONDENSED = 8
_LONGEST_NAME = 4096


@dataclass(frozen=True)
class Sources:
    """What a user sent, and what the operator had set for that user at the time."""

    template: str
    name: str = "template"
    files: Mapping[str, str] = field(default_factory=dict)
    """The keys are opaque: they are matched exactly, and never opened."""
    environment: Mapping[str, Any] = field(default_factory=dict)
    """Merged, and without `parameters`."""
    site_registry: Mapping[str, Any] = field(default_factory=dict)
    """Lies under the environment's `resource_registry`. Its templates are among the files."""
    forbidden_types: Sequence[str] = ()
    """Names, and patterns such as `OS::Keystone::*`."""
    region: str | None = None
    """Where the stack was submitted, so that all workers agree on which regions are others."""

    @property
    def registry(self) -> Mapping[str, Any]:
        own = self.environment.get("resource_registry") or {}
        return overlay(self.site_registry, own) if self.site_registry else own

    def without_restrictions(self) -> "Sources":
        own = without_restrictions(self.environment.get("resource_registry") or {})
        sections = {**self.environment, "resource_registry": own}
        return replace(self, environment={name: each for name, each in sections.items() if each})


class Bundle:
    """The sources of a tree of stacks. Each template is parsed when it is first needed."""

    def __init__(self, sources: Sources, limits: Limits) -> None:
        self.sources = sources
        self.limits = limits
        self.registry = Registry(sources.registry)
        self.parameter_defaults: Mapping[str, Any] = (
            sources.environment.get("parameter_defaults") or {}
        )
        self.has_hooks = self.registry.has_hooks
        self.validated: set[Hashable] = set()
        """Templates whose references passed validation, and would pass with any parameters."""
        self.missing: set[str] = set()
        """Templates that were asked for and are not among the files."""
        self._templates: dict[str | None, Template] = {}
        self._last_list: tuple[list[str], frozenset[str]] = [], frozenset()
        """With the files that it names. The members of a group are all given the same list."""
        self._mentions: dict[str, frozenset[str]] = {}
        self._condensed: dict[int, tuple[Any, Any]] = {}
        self._file_digests: dict[str, str] = {}
        self._words: dict[str, bool] = {}
        self._digests_by_names: dict[frozenset[str], str] = {}

    def contains(self, word: str) -> bool:
        """Whether the word stands anywhere in the template, the files or the environment."""
        if word not in self._words:
            sources = self.sources
            texts = (
                sources.template,
                *sources.files.values(),
                repr([sources.environment, sources.site_registry]),
            )
            self._words[word] = any(word in text for text in texts)
        return self._words[word]

    def may_have_section(self, name: str) -> bool:
        """False only if none of its templates has it, inline ones included."""
        key = f"section {name}"
        if key not in self._words:
            as_a_key = re.compile(rf"""(?:\b|\\n){name}\\*["']?\s*:""")
            texts = self.sources.template, *self.sources.files.values()
            self._words[key] = self.contains(name) and any(map(as_a_key.search, texts))
        return self._words[key]

    def template(self, key: str | None = None) -> Template:
        """The root template, or the template in the file with this key."""
        if key not in self._templates:
            if key is None:
                text, name = self.sources.template, self.sources.name
            elif key in self.sources.files:
                text, name = self.sources.files[key], key
            else:
                self.missing.add(key)
                hint = did_you_mean(key, self.sources.files, 0.8) or (
                    "the server reads no local file, and fetches only what "
                    f"{setting_name('allow_urls')} allows"
                )
                message = f'Could not fetch remote template "{key}": it is not among the files.'
                raise Invalid(Diagnostic(message, hint=hint))
            self._templates[key] = load_template(text, name, self.limits)
        return self._templates[key]

    def inline(self, text: str, name: str) -> Template:
        return load_template(text, name, self.limits)

    def name_of(self, text: str, otherwise: str) -> str:
        """The key of the file that holds this text."""
        return self._names_by_text.get(text, otherwise)

    def implementation(
        self, type: str, path: tuple[str, ...], *, inside: tuple[str, ...] = ()
    ) -> str:
        """The type or template that the registry maps a type to.

        `path` names the resources from the root down to this one, and `inside` the types of the
        provider resources around it.
        """
        return self.registry.implementation(type, path, inside)

    def is_template(self, implementation: str) -> bool:
        return implementation.endswith(TEMPLATE_SUFFIXES) or (
            "::" not in implementation
            and ("://" in implementation or implementation in self.sources.files)
        )

    def hooks(self, path: tuple[str, ...]) -> frozenset[str]:
        return self.registry.marks(path, "hooks")

    def restricted_actions(self, path: tuple[str, ...]) -> frozenset[str]:
        return self.registry.marks(path, "restricted_actions")

    def files_digest(self, value: Any) -> str:
        """A digest of the files and environment that a nested stack made from `value` can read."""
        named = self._files_in(value) if self.sources.files else frozenset()
        if named not in self._digests_by_names:
            files = {key: self.file_digest(key) for key in self._reached_from(named)}
            self._digests_by_names[named] = digest_of([files, self._environment_digest])
        return self._digests_by_names[named]

    def files_for(self, value: Any) -> set[str]:
        """The keys of the files that a nested stack made from `value` can read."""
        return self._reached_from(self._files_in(value))

    def _reached_from(self, named: frozenset[str]) -> set[str]:
        reached: set[str] = set()
        pending = [*named, *self._files_in(self.parameter_defaults)]
        while pending:
            if (key := pending.pop()) not in reached:
                reached.add(key)
                pending += self._mentioned_by(self.sources.files[key])
        return reached

    @cached_property
    def _environment_digest(self) -> str:
        return digest_of([self.sources.registry, self.parameter_defaults])

    def file_digest(self, key: str) -> str:
        if key not in self._file_digests:
            self._file_digests[key] = digest_of(self.sources.files[key])
        return self._file_digests[key]

    def condensed(self, value: Any) -> Any:
        """To take a digest of. A long list that every member of a group is given is read once."""
        if not isinstance(value, list | dict) or len(value) < _WORTH_CONDENSING:
            return value
        if (known := self._condensed.get(id(value))) is None:
            if len(self._condensed) >= _MOST_CONDENSED:
                self._condensed.clear()
            # With the value itself, so that its id stays its own.
            known = self._condensed[id(value)] = value, {"": digest_of(value)}
        return known[1]

    def _files_in(self, value: Any) -> frozenset[str]:
        """The files that a value names: directly, by the registry, or in an inline template."""
        texts, lists = _strings(value)
        found = self._files_named_by(texts)
        for listed in lists:
            if (last := self._last_list)[0] != listed:
                last = self._last_list = listed, self._files_named_by(listed)
            found |= last[1]
        return found

    def _files_named_by(self, texts: list[str]) -> frozenset[str]:
        names: set[str] = set()
        for text in texts:
            if _may_be_template(text):
                names |= self._mentioned_by(text)
            if len(text) < _LONGEST_NAME:
                names.update((text, *text.split(",")))
        frontier = names
        for _ in range(len(self.registry) + 1):
            frontier = {found for name in frontier for found in self.registry.targets(name)} - names
            if not frontier:
                break
            names |= frontier
        return frozenset(names.intersection(self.sources.files))

    def _mentioned_by(self, text: str) -> frozenset[str]:
        if text not in self._mentions:
            self._mentions[text] = self._read_mentions(text)
        return self._mentions[text]

    def _read_mentions(self, text: str) -> frozenset[str]:
        if not _may_be_template(text):
            return frozenset()
        try:
            key = self._names_by_text.get(text)
            template = self.template(key) if key else self.inline(text, "template")
        except Invalid:
            return frozenset()
        expressions = [
            *(declaration.body for declaration in template.resources.values()),
            *(output.value for output in template.outputs.values()),
        ]
        for expression in expressions:
            if any(isinstance(n, nodes.GetFile) and n.name is None for n in expression.all_nodes):
                return frozenset(self.sources.files)
        return self._files_in([v for k, v in template.data.items() if k not in VERSION_KEYS])

    @cached_property
    def _names_by_text(self) -> dict[str, str]:
        return {text: key for key, text in self.sources.files.items()}


def _may_be_template(text: str) -> bool:
    return len(text) > 24 and any(key in text for key in VERSION_KEYS)


def _strings(value: Any) -> tuple[list[str], list[list[str]]]:
    """Long lists of them are kept apart."""
    found: list[str] = []
    lists: list[list[str]] = []
    pending, seen = [value], set()
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            found.append(item)
        elif is_a_long_list_of_text(item) and id(item) not in seen:
            seen.add(id(item))
            lists.append(item)
        elif isinstance(item, list | tuple | dict) and id(item) not in seen:
            seen.add(id(item))  # Aliases share one list or map among many places.
            pending += item.values() if isinstance(item, dict) else item
    return found, lists
