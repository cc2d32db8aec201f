from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    SERVER,
    VOLUME,
    quota,
)
from tests.providers.openstack.sites import unique

TYPE = Example("OS::Cinder::VolumeType", {"name": unique("type"), "is_public": False})
OTHER_TYPE = Example(TYPE.type, TYPE.properties | {"name": unique("other")})
SPECS = Example("OS::Cinder::QoSSpecs", {"specs": {"read_iops_sec": 5}})

EXAMPLES = [
    Example(
        VOLUME.type,
        {"size": 1, "name": "a", "metadata": {"a": "1"}},
        {"name": "b", "metadata": {"b": "2"}},
    ),
    Example(
        "OS::Cinder::VolumeAttachment",
        {"instance_uuid": SERVER, "volume_id": VOLUME},
        {"volume_id": Example(VOLUME.type, VOLUME.properties)},
    ),
]
ADMIN_EXAMPLES = [
    Example(TYPE.type, TYPE.properties | {"description": "a"}, {"description": "b"}),
    Example(
        "OS::Cinder::EncryptedVolumeType",
        {"volume_type": TYPE, "provider": "luks", "key_size": 128},
        {"key_size": 256},
    ),
    quota("Cinder", "volumes"),
    Example(SPECS.type, SPECS.properties, {"specs": {"write_iops_sec": "9", "consumer": "both"}}),
    Example(
        "OS::Cinder::QoSAssociation",
        {"qos_specs": SPECS, "volume_types": [TYPE]},
        {"volume_types": [OTHER_TYPE]},
    ),
]
