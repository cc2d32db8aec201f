"""What the operator adds to every request: the registry of `environment.d`, and its templates."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Self, cast
from urllib.parse import unquote

import structlog
from aiohttp import web
from pydantic import Field, create_model

from api.errors import CannotServe
from convergence.limits import setting_name
from convergence.providers.schema import Attribute, Properties, ResourceType, Updatable
from convergence.settings import Settings
from convergence.template.diagnostics import Invalid
from convergence.template.model import environment
from convergence.template.model.bundle import Sources
from convergence.template.model.registry import TEMPLATE_SUFFIXES
from convergence.template.model.template import Template, load_template
from convergence.template.syntax.document import decode

log = structlog.get_logger()

_FILE = "file://"
_PYTHON_TYPES = {
    "string": str,
    "number": float,
    "boolean": bool,
    "json": dict,
    "comma_delimited_list": list,
}


@dataclass(frozen=True)
class Site:
    registry: Mapping[str, Any] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """The templates that the registry names, by their `file://` URLs."""
    types: Mapping[str, ResourceType] = field(default_factory=dict)
    """Descriptions of the types that those templates implement, for the API to show."""
    region: str | None = None

    @classmethod
    def load(cls, settings: Settings, region: str | None = None) -> Self:
        if (folder := settings.environment_dir) is None:
            return cls(region=region)
        try:
            registry = _with_urls(_read_registry(folder, settings), folder)
        except (OSError, Invalid) as error:
            setting = setting_name("environment_dir")
            raise CannotServe(f"Can't use {folder} ({setting}): {error}") from None
        files, described = {}, {}
        for url in _file_urls(registry):
            try:
                files[url] = decode(Path(unquote(url.removeprefix(_FILE))).read_bytes(), url)
                described[url] = _as_type(load_template(files[url], url, settings))
            except (OSError, Invalid) as error:
                # Heat's own default.yaml names two templates that many sites never installed.
                log.warning("a template of the site can't be used", url=url, error=str(error))
        named = ((name, url) for name, url in registry.items() if isinstance(url, str))
        types = {
            name: described[url] for name, url in named if url in described and "*" not in name
        }
        return cls(registry, files, types, region)

    def apply(self, sources: Sources, forbidden_types: Sequence[str]) -> Sources:
        """It is stored with the stack: workers need no folder, and a rollback finds what it had."""
        return replace(
            sources,
            files={**users_files(sources), **self.files},
            site_registry=self.registry,
            forbidden_types=forbidden_types,
            region=self.region,
        )


SITE = web.AppKey("site", Site)


def users_files(sources: Sources) -> dict[str, str]:
    of_the_site = set(_file_urls(sources.site_registry))
    return {key: text for key, text in sources.files.items() if key not in of_the_site}


def _as_type(template: Template) -> ResourceType:
    fields: dict[str, Any] = {}
    for index, (name, parameter) in enumerate(template.parameters.items()):
        default = None if parameter.hidden else parameter.default
        about = Field(
            default if parameter.has_default else ...,
            alias=name,
            description=str(parameter.description or ""),
        )
        fields[f"p{index}"] = Annotated[_PYTHON_TYPES[parameter.type], Updatable], about
    members = {
        "__doc__": str(template.description),
        "Properties": create_model("Properties", __base__=Properties, **fields),
        "attributes": {name: Attribute(out.description) for name, out in template.outputs.items()},
    }
    return cast(ResourceType, type("SiteTemplate", (ResourceType,), members)())


def _read_registry(folder: Path, settings: Settings) -> dict[str, Any]:
    paths = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    texts = {str(path): decode(path.read_bytes(), str(path)) for path in paths}
    merged = environment.merge_request(
        "",
        environment=None,
        environment_files=list(texts),
        files=texts,
        parameters={},
        request_wins=True,
        limits=settings,
    )
    registry = merged.environment.pop("resource_registry", {})
    if merged.parameters or any(merged.environment.values()):
        log.warning("only the resource_registry of a site's environment is used, as in Heat")
    return dict(registry)


def _with_urls(level: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    def absolute(target: Any) -> Any:
        if isinstance(target, dict):
            return _with_urls(target, folder)
        if isinstance(target, str) and target.endswith(TEMPLATE_SUFFIXES) and "://" not in target:
            return (folder / target).resolve().as_uri()
        return target

    return {name: absolute(target) for name, target in level.items()}


def _file_urls(level: Mapping[str, Any]) -> Iterator[str]:
    for target in level.values():
        if isinstance(target, dict):
            yield from _file_urls(target)
        elif isinstance(target, str) and target.startswith(_FILE):
            yield target
