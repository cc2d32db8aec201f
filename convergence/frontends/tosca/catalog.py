"""Flavors and images, and which of them a Compute node gets."""

import asyncio
import os
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from convergence.frontends.documents import parse, read_bytes, spelling
from convergence.frontends.errors import FrontendError, Place

# A property of the `os` capability, and Glance's name for it.
IMAGE_KEYS = {
    "architecture": "architecture",
    "type": "os_type",
    "distribution": "os_distro",
    "version": "os_version",
}


class Flavor(BaseModel, frozen=True):
    mem_size: int = 0
    """MiB."""
    num_cpus: int = 0
    disk_size: int = 0
    """GiB."""

    @property
    def rank(self) -> tuple[int, int, int]:
        return self.mem_size, self.num_cpus, self.disk_size

    def holds(self, needed: "Flavor") -> bool:
        return all(has >= needs for has, needs in zip(self.rank, needed.rank, strict=True))


class Catalog(BaseModel, frozen=True, extra="forbid"):
    source: str
    """The catalog's name in messages."""
    flavors: dict[str, Flavor] = {}
    images: dict[str, dict[str, Any]] = {}

    def flavor(self, needed: Flavor) -> str | None:
        """The smallest flavor that is large enough."""
        fitting = [(each.rank, name) for name, each in self.flavors.items() if each.holds(needed)]
        return min(fitting)[1] if fitting else None

    def image(self, wanted: Mapping[str, Any]) -> str | None:
        """The newest image that has every wanted property. Ties go to the first by name."""
        fitting = [
            name
            for name, image in sorted(self.images.items())
            if all(_label(image, key) == _label(wanted, key) for key in wanted)
        ]
        return max(fitting, key=lambda name: _version(self.images[name]), default=None)


def _label(properties: Mapping[str, Any], key: str) -> str | None:
    value = properties.get(key, properties.get(IMAGE_KEYS.get(key, key)))
    if value is None:
        return None
    text = spelling(value).lower()
    return re.sub(r"(\.0)+$", "", text) if key == "version" else text


def _version(image: Mapping[str, Any]) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", _label(image, "version") or "")]


def choose_catalog(file: Path | None, *, live: bool = True) -> Callable[[], Catalog] | None:
    """Returns a loader, to call only if needed. None if it would ask a cloud without `live`."""
    if file:
        catalog = read_catalog(file)
        return lambda: catalog
    if os.environ.get("OS_CLOUD"):
        return cache(cloud_catalog) if live else None
    return built_in_catalog


def read_catalog(file: Path) -> Catalog:
    content = parse(read_bytes(file), str(file))
    if not isinstance(content, dict):
        raise FrontendError("a catalog is a mapping of flavors and images", Place(str(file)))
    try:
        return Catalog.model_validate(content | {"source": str(file)})
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise FrontendError("; ".join(faults), Place(str(file))) from error


def cloud_catalog() -> Catalog:
    from convergence.providers import Failure

    try:
        flavors, images = asyncio.run(_list_cloud())
    except Failure as error:
        message = f"cannot list the cloud's flavors and images: {error} (see --catalog)"
        raise FrontendError(message) from error
    names = Counter(image.get("name") for image in images)
    return Catalog(
        source="the cloud",
        flavors={
            each["name"]: Flavor(
                mem_size=each["ram"], num_cpus=each["vcpus"], disk_size=each["disk"]
            )
            for each in flavors
            if not each.get("OS-FLV-DISABLED:disabled")
        },
        # Glance lets images share a name, or have none.
        images={
            (names[image.get("name")] == 1 and image.get("name")) or image["id"]: image
            for image in images
        },
    )


async def _list_cloud() -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    from convergence.providers.openstack.client.access import CloudAccess
    from convergence.providers.openstack.client.services import FLAVORS, IMAGES

    access = CloudAccess()
    try:
        cloud = await access.connect(None)
        return await FLAVORS.list(cloud, "detail"), await IMAGES.list(cloud, status="active")
    finally:
        await access.close()


def built_in_catalog() -> Catalog:
    """The names that heat-translator assumes when it has no cloud."""
    flavors = [
        ("m1.nano", 64, 1, 0),
        ("m1.micro", 128, 1, 0),
        ("m1.tiny", 512, 1, 1),
        ("m1.small", 2048, 1, 20),
        ("m1.medium", 4096, 2, 40),
        ("m1.large", 8192, 4, 80),
        ("m1.xlarge", 16384, 8, 160),
    ]
    images = [
        ("cirros", "0.3.1", "cirros-0.3.1-x86_64-uec"),
        ("cirros", "0.3.2", "cirros-0.3.2-x86_64-uec"),
        ("fedora", "18", "fedora-amd64-heat-config"),
        ("fedora", "19", "F18-x86_64-cfntools"),
        ("fedora", "20", "Fedora-x86_64-20-20131211.1-sda"),
        ("rhel", "6.5", "rhel-6.5-test-image"),
        ("ubuntu", "12.04", "ubuntu-12.04-software-config-os-init"),
        ("ubuntu", "14.04", "ubuntu-software-config-os-init"),
    ]
    linux = {"architecture": "x86_64", "type": "linux"}
    return Catalog(
        source="the built-in catalog",
        flavors={
            name: Flavor(mem_size=memory, num_cpus=cpus, disk_size=disk)
            for name, memory, cpus, disk in flavors
        },
        images={
            name: linux | {"distribution": distribution, "version": version}
            for distribution, version, name in images
        },
    )
