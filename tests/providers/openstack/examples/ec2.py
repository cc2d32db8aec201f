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
VPC = Example("AWS::EC2::VPC", {"CidrBlock": "10.77.0.0/16"})
VPC_SUBNET = Example("AWS::EC2::Subnet", {"VpcId": VPC, "CidrBlock": "10.77.0.0/24"})
TABLE = Example("AWS::EC2::RouteTable", {"VpcId": VPC})
GATEWAY = Example("AWS::EC2::InternetGateway")

EXAMPLES = [
    Example(
        "AWS::EC2::Instance",
        {
            "ImageId": stock("image"),
            "InstanceType": stock("flavor"),
            "SubnetId": SUBNET,
            "Tags": [{"Key": "a", "Value": "1"}],
        },
        {"Tags": [{"Key": "b", "Value": "1"}]},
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
        {"NetworkInterfaceId": Example(PORT.type, PORT.properties, after=PORT.after)},
        after=[INTERFACE],
    ),
    Example("AWS::EC2::Volume", {"AvailabilityZone": "nova", "Size": 1}),
    Example(
        "AWS::EC2::VolumeAttachment",
        {"InstanceId": SERVER, "VolumeId": VOLUME, "Device": "/dev/vdb"},
    ),
    VPC,
    VPC_SUBNET,
    TABLE,
    Example(
        "AWS::EC2::SubnetRouteTableAssociation", {"RouteTableId": TABLE, "SubnetId": VPC_SUBNET}
    ),
    GATEWAY,
    Example(
        "AWS::EC2::VPCGatewayAttachment",
        {"VpcId": VPC, "InternetGatewayId": GATEWAY},
        after=[TABLE],
    ),
    Example(
        "AWS::EC2::NetworkInterface",
        {"SubnetId": VPC_SUBNET, "PrivateIpAddress": "10.77.0.40", "GroupSet": []},
        {"GroupSet": [Example("OS::Neutron::SecurityGroup")]},
    ),
]
