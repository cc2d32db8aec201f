from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    INTERFACE,
    PORT,
    SERVER,
    SUBNET,
    VOLUME,
    stock,
)

ADDRESS = Example("OS::Neutron::FloatingIP", {"floating_network": stock("external")})
TCP = {"IpProtocol": "tcp", "CidrIp": "10.0.0.0/8"}

EXAMPLES = [
    Example(
        "AWS::EC2::Instance",
        {"ImageId": stock("image"), "InstanceType": stock("flavor"), "SubnetId": SUBNET},
    ),
    Example(
        "AWS::EC2::SecurityGroup",
        {"GroupDescription": "a", "SecurityGroupIngress": [TCP], "SecurityGroupEgress": []},
        {"SecurityGroupIngress": [TCP | {"IpProtocol": "udp"}]},
    ),
    Example("AWS::EC2::EIP", {"InstanceId": SERVER}, {"InstanceId": None}, after=[INTERFACE]),
    Example(
        "AWS::EC2::EIPAssociation",
        {"AllocationId": ADDRESS, "NetworkInterfaceId": PORT},
        after=[INTERFACE],
    ),
    Example("AWS::EC2::Volume", {"AvailabilityZone": "nova", "Size": 1}),
    Example(
        "AWS::EC2::VolumeAttachment",
        {"InstanceId": SERVER, "VolumeId": VOLUME, "Device": "/dev/vdb"},
    ),
]
