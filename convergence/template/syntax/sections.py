"""What compiled nodes may know about the template that they are part of."""

from collections.abc import Collection, Mapping
from typing import Any, Protocol

from convergence.template.syntax.document import Document


class TemplateSections(Protocol):
    """`model.template.Template` implements this. It holds nodes, so they cannot import it."""

    @property
    def document(self) -> Document: ...

    @property
    def parameters(self) -> Collection[str]: ...

    @property
    def pseudo_parameters(self) -> Collection[str]: ...

    @property
    def resources(self) -> Collection[str]: ...

    @property
    def conditions(self) -> Mapping[str, Any]: ...

    @property
    def mappings(self) -> Mapping[str, Any]: ...
