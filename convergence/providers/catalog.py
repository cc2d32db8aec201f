"""The resource types that this process knows."""

from importlib.metadata import entry_points

from convergence.limits import setting_name
from convergence.providers.schema import ResourceType
from convergence.settings import Settings

ENTRY_POINT_GROUP = "convergence.providers"


class Catalog(dict[str, ResourceType]):
    """Usable types by name, and the reason for each that is known but unusable."""

    def __init__(self, settings: Settings) -> None:
        self.refusals: dict[str, str] = {}
        for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
            for name, kind in entry.load().items():
                self.add(name, kind, settings)

    def add(self, name: str, kind: type[ResourceType] | str, settings: Settings) -> None:
        """Register a class, or a sentence that says why the type can't be used."""
        if isinstance(kind, str):
            self.refusals[name] = kind
        elif kind.setting and not getattr(settings, kind.setting):
            self.refusals[name] = f"it is turned off; set {setting_name(kind.setting)}=true"
        else:
            self[name] = kind()
