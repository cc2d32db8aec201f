"""Wraps tosca-parser, which we use only for validation, normative types and size units."""

import logging
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.values import rewrite

try:
    from toscaparser.common.exception import ExceptionCollector
    from toscaparser.elements.entity_type import EntityType, update_definitions
    from toscaparser.elements.scalarunit import ScalarUnit_Size
    from toscaparser.parameters import Input
    from toscaparser.tosca_template import ToscaTemplate
except ModuleNotFoundError as error:
    raise FrontendError(
        "reading TOSCA needs the tosca-parser library: pip install 'convergence[tosca]'"
    ) from error

SIZE_UNITS: Mapping[str, int] = {
    unit.lower(): size for unit, size in ScalarUnit_Size.SCALAR_UNIT_DICT.items()
}

# It logs the errors that it also raises, and warns of inputs that may be given later.
logging.getLogger("tosca").addHandler(logging.NullHandler())

_lock = threading.Lock()


@contextmanager
def _session(place: Place, subject: str = "") -> Iterator[None]:
    """The library keeps its errors, and the types of the last profile used, in class variables."""
    with _lock:
        normative = dict(EntityType.TOSCA_DEF)
        ExceptionCollector.start()
        crash: Exception | None = None
        try:
            yield
        except Exception as error:  # It continues after an error, and then often crashes on it.
            crash = error
        finally:
            findings = [_text(finding) for finding in ExceptionCollector.getExceptions()]
            ExceptionCollector.stop()
            ExceptionCollector.clear()
            EntityType.TOSCA_DEF.clear()
            EntityType.TOSCA_DEF.update(normative)
    if crash and not findings:
        findings = [f"tosca-parser cannot read {_item(crash)} ({type(crash).__name__}: {crash})"]
    if findings:
        raise FrontendError(subject + "\n  ".join(findings), place) from crash


def _item(crash: Exception) -> str:
    """What the library was working on: each of its objects stands for one named item."""
    owners = (frame.f_locals.get("self") for frame, _ in traceback.walk_tb(crash.__traceback__))
    names = (getattr(owner, "name", None) for owner in owners)
    path = " > ".join(dict.fromkeys(name for name in names if isinstance(name, str)))
    return repr(path) if path else "it"


def _text(finding: Exception) -> str:
    return str(finding.args[0] if isinstance(finding, KeyError) else finding)


def normative_types(version: Any, place: Place) -> dict[str, Any]:
    """The types that a template of this version has without importing them."""
    with _session(place):
        if version in ToscaTemplate.exttools.get_versions():
            update_definitions(version)
        return dict(EntityType.TOSCA_DEF)


def check_input(name: str, schema: Mapping[str, Any], value: Any, place: Place) -> None:
    with _session(place, f"input {name!r}: "):
        declared = Input(name, _plain(schema))
        constraints = declared.constraints
        if value is not None:
            declared.validate(_plain(value))
            for constraint in constraints:
                constraint.validate(value)


def check_service(document: Mapping[str, Any], values: Mapping[str, Any], place: Place) -> None:
    with _session(place):
        ToscaTemplate(yaml_dict_tpl=_plain(document), parsed_params=_plain(values))


def _plain(value: Any) -> Any:
    """A copy, since the library writes into what it is given."""
    return rewrite(value, dict)
