"""The vocabulary in which the types declare their properties."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from convergence.providers import Attribute, Constraint, Immutable, Properties, Text, Updatable

T = TypeVar("T")

InPlace = Annotated[T, Updatable]
Fixed = Annotated[T, Immutable]
Map = dict[str, Any]

ImageRef = Annotated[Text, Constraint("glance.image")]
FlavorRef = Annotated[Text, Constraint("nova.flavor")]
KeyRef = Annotated[Text, Constraint("nova.keypair")]
ServerRef = Annotated[Text, Constraint("nova.server")]
NetworkRef = Annotated[Text, Constraint("neutron.network")]
SubnetRef = Annotated[Text, Constraint("neutron.subnet")]
PortRef = Annotated[Text, Constraint("neutron.port")]
RouterRef = Annotated[Text, Constraint("neutron.router")]
SecurityGroupRef = Annotated[Text, Constraint("neutron.security_group")]
QosPolicyRef = Annotated[Text, Constraint("neutron.qos_policy")]
VolumeRef = Annotated[Text, Constraint("cinder.volume")]
SnapshotRef = Annotated[Text, Constraint("cinder.snapshot")]
BackupRef = Annotated[Text, Constraint("cinder.backup")]
VolumeTypeRef = Annotated[Text, Constraint("cinder.vtype")]
DomainRef = Annotated[Text, Constraint("keystone.domain")]
ProjectRef = Annotated[Text, Constraint("keystone.project")]
UserRef = Annotated[Text, Constraint("keystone.user")]

IpAddress = Annotated[Text, Constraint("ip_addr")]
MacAddress = Annotated[Text, Constraint("mac_addr")]
Cidr = Annotated[Text, Constraint("net_cidr")]
DnsDomain = Annotated[Text, Constraint("dns_domain")]

Natural = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
FromDigits = BeforeValidator(lambda v: int(v) if isinstance(v, str) and v.isdecimal() else v)


class Fields(Properties):
    """Properties that know how a service spells them."""

    wire: ClassVar[Mapping[str, str | None]] = {}
    """A property's field in requests if that is not its name; None if it is not sent as one."""
    renamed: ClassVar[Mapping[str, str]] = {}
    """Old spellings, and the properties that they stand for."""

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, given: object) -> object:
        if not isinstance(given, dict) or given.keys().isdisjoint(cls.renamed):
            return given
        respelt = dict(given)
        for old, new in cls.renamed.items():
            if (value := respelt.pop(old, None)) not in (None, ""):
                if respelt.get(new) not in (None, ""):
                    raise ValueError(f"Cannot define both {new} and its old spelling {old}")
                respelt[new] = value
        return respelt

    def checked(self) -> Self | None:
        """Those of a resource with an `external_id` come unchecked. None if they are not valid."""
        given = self.model_dump(by_alias=True, exclude_unset=True, warnings=False)
        try:
            return self.model_validate(given)
        except ValidationError:
            return None

    def known(self) -> Self:
        """In the plan of an import, even a required property is None if it is not known yet."""
        if checked := self.checked():
            return checked
        values = {}
        for name, field in type(self).model_fields.items():
            if (value := getattr(self, name, None)) is not None:
                value = TypeAdapter(field.rebuild_annotation()).validate_python(value)
            values[name] = value
        return self.model_copy(update=values)

    def given(self, *names: str) -> list[str]:
        return [name for name in names if getattr(self, name)]

    def at_most_one(self, *names: str) -> None:
        if len(given := self.given(*names)) > 1:
            raise ValueError(
                f"Cannot define the following properties at the same time: {', '.join(given)}"
            )

    def at_least_one(self, *names: str) -> None:
        if not self.given(*names):
            raise ValueError(
                f"At least one of the following properties must be specified: {', '.join(names)}"
            )

    def exactly_one(self, *names: str) -> None:
        self.at_most_one(*names)
        self.at_least_one(*names)

    def needs(self, name: str, other: str) -> None:
        if self.given(name) and not self.given(other):
            raise ValueError(f"{name} cannot be specified without {other}")


class Tag(Fields):
    Key: Text
    Value: Text


SHOW = {"show": Attribute("All that the service says about it.", "map", live=True)}
SECRET_SHOW = {"show": replace(SHOW["show"], secret=True)}
"""For a thing whose service gives back its password."""


def reported(*, live: str = "", **types: str) -> dict[str, Attribute]:
    """Attributes that are fields of the service's answer, by type: `list="subnets segments"`.

    Those named in `live` too can change while the resource does not.
    """
    return SHOW | {
        name: Attribute(f"Its {name}, as the service reports it.", type, name in live.split())
        for type, names in types.items()
        for name in names.split()
    }
