"""Resource types that make things in an OpenStack cloud."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any, cast

from convergence.providers import Provider
from convergence.providers.openstack.families import Families
from convergence.providers.openstack.retired import REFUSALS

PROVIDERS = Families(f"{__name__}.resources")
TYPES: Mapping[str, type[Provider] | str] = ChainMap(cast(Any, PROVIDERS), cast(Any, REFUSALS))
