"""The support status that Heat 27 gives its resource types. Clients filter the list by it."""

from typing import Any

STATUSES = "UNKNOWN", "SUPPORTED", "DEPRECATED", "UNSUPPORTED", "HIDDEN"

_SUPPORTED_SINCE = {
    "2014.1": """
        AWS::AutoScaling::AutoScalingGroup AWS::CloudFormation::WaitCondition
        AWS::CloudFormation::WaitConditionHandle AWS::EC2::RouteTable OS::Heat::AutoScalingGroup
        OS::Heat::CloudConfig OS::Heat::MultipartMime OS::Heat::RandomString OS::Heat::ResourceGroup
        OS::Heat::SoftwareConfig OS::Heat::SoftwareDeployment OS::Heat::StructuredConfig
        OS::Heat::StructuredDeployment OS::Heat::UpdateWaitConditionHandle
        OS::Neutron::MeteringLabel OS::Neutron::MeteringRule OS::Neutron::NetworkGateway
        OS::Neutron::ProviderNet OS::Neutron::SecurityGroup OS::Nova::KeyPair OS::Trove::Instance
    """,
    "2014.2": """
        OS::Barbican::Order OS::Barbican::Secret OS::Heat::SoftwareComponent OS::Heat::SwiftSignal
        OS::Heat::SwiftSignalHandle OS::Heat::WaitCondition OS::Heat::WaitConditionHandle
        OS::Nova::Flavor OS::Nova::ServerGroup OS::Zaqar::Queue
    """,
    "2015.1": """
        OS::Aodh::GnocchiAggregationByMetricsAlarm OS::Aodh::GnocchiAggregationByResourcesAlarm
        OS::Aodh::GnocchiResourcesAlarm OS::Cinder::VolumeType OS::Keystone::Group
        OS::Keystone::Project OS::Keystone::Role OS::Keystone::User OS::Mistral::Workflow
        OS::Trove::Cluster
    """,
    "5.0.0": """
        OS::Cinder::EncryptedVolumeType OS::Heat::None OS::Heat::SoftwareDeploymentGroup
        OS::Heat::StructuredDeploymentGroup OS::Heat::TestResource OS::Keystone::Endpoint
        OS::Keystone::GroupRoleAssignment OS::Keystone::Service OS::Keystone::UserRoleAssignment
        OS::Manila::SecurityService OS::Manila::Share OS::Manila::ShareNetwork OS::Manila::ShareType
        OS::Mistral::CronTrigger
    """,
    "6.0.0": """
        OS::Barbican::CertificateContainer OS::Barbican::GenericContainer OS::Barbican::RSAContainer
        OS::Heat::ResourceChain OS::Keystone::Region OS::Neutron::AddressScope
        OS::Neutron::QoSBandwidthLimitRule OS::Neutron::QoSPolicy OS::Neutron::RBACPolicy
        OS::Neutron::SubnetPool OS::Nova::HostAggregate
    """,
    "7.0.0": """
        OS::Cinder::QoSSpecs OS::Cinder::Quota OS::Heat::Value OS::Neutron::QoSDscpMarkingRule
        OS::Neutron::SecurityGroupRule
    """,
    "8.0.0": """
        OS::Aodh::CompositeAlarm OS::Aodh::EventAlarm OS::Cinder::QoSAssociation
        OS::Designate::RecordSet OS::Designate::Zone OS::Keystone::Domain OS::Neutron::Quota
        OS::Nova::Quota OS::Zaqar::MistralTrigger OS::Zaqar::SignedQueueURL OS::Zaqar::Subscription
    """,
    "9.0.0": """
        OS::Magnum::Cluster OS::Magnum::ClusterTemplate OS::Mistral::ExternalResource
        OS::Neutron::Segment OS::Neutron::Trunk OS::Zun::Container
    """,
    "10.0.0": """
        OS::Octavia::HealthMonitor OS::Octavia::L7Policy OS::Octavia::L7Rule OS::Octavia::Listener
        OS::Octavia::LoadBalancer OS::Octavia::Pool OS::Octavia::PoolMember
    """,
    "11.0.0": """
        OS::Heat::Delay
    """,
    "12.0.0": """
        OS::Blazar::Host OS::Blazar::Lease OS::Glance::WebImage OS::Neutron::L2Gateway
        OS::Neutron::L2GatewayConnection OS::Neutron::TaaS::TapFlow OS::Neutron::TaaS::TapService
    """,
    "13.0.0": """
        OS::Aodh::LBMemberHealthAlarm OS::Ironic::Port
    """,
    "14.0.0": """
        OS::Neutron::ExtraRouteSet OS::Neutron::QoSMinimumBandwidthRule OS::Octavia::Flavor
        OS::Octavia::FlavorProfile OS::Octavia::Quota
    """,
    "19.0.0": """
        OS::Neutron::FloatingIPPortForward OS::Neutron::QoSMinimumPacketRateRule
    """,
    "22.0.0": """
        OS::Aodh::PrometheusAlarm
    """,
    "24.0.0": """
        OS::Octavia::AvailabilityZone OS::Octavia::AvailabilityZoneProfile
    """,
}
"""By the release of Heat that added them, the names of the types."""

_STATUSES: dict[str, tuple[str, str | None, str | None]] = {
    **{
        name: ("SUPPORTED", version, None)
        for version, names in _SUPPORTED_SINCE.items()
        for name in names.split()
    },
    "OS::Neutron::ExtraRoute": ("UNSUPPORTED", None, "Heat does not support this type."),
    "OS::Neutron::RouterGateway": ("HIDDEN", "5.0.0", "Use a router's external_gateway_info."),
    "OS::Heat::SoftwareDeployments": ("HIDDEN", "7.0.0", "Use SoftwareDeploymentGroup."),
    "OS::Heat::StructuredDeployments": ("HIDDEN", "7.0.0", "Use StructuredDeploymentGroup."),
}


def shown(type: str) -> dict[str, Any]:
    status, version, message = _STATUSES.get(type, ("SUPPORTED", None, None))
    return {"status": status, "version": version, "message": message, "previous_status": None}


def is_listed(type: str, status: str, version: str | None) -> bool:
    """Whether a list with these filters has the type. A hidden one works, but is never listed."""
    own = shown(type)
    matches = status in ("", own["status"]) and version in (None, own["version"])
    return matches and own["status"] != "HIDDEN"
