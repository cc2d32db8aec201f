"""Resource types that make things in an OpenStack cloud."""

from convergence.providers import Provider
from convergence.providers.openstack import (
    aodh,
    barbican,
    cinder,
    designate,
    keystone,
    mistral,
    octavia,
    swift,
    volume_types,
)
from convergence.providers.openstack.neutron import (
    floating,
    networks,
    ports,
    routers,
    security,
    trunks,
)
from convergence.providers.openstack.nova import instance, keypair, placement, server

PROVIDERS: dict[str, type[Provider]] = {
    "OS::Nova::Server": server.Server,
    "OS::Nova::KeyPair": keypair.KeyPair,
    "OS::Nova::ServerGroup": placement.ServerGroup,
    "OS::Nova::Flavor": placement.Flavor,
    "OS::Nova::HostAggregate": placement.HostAggregate,
    "OS::Neutron::Net": networks.Net,
    "OS::Neutron::ProviderNet": networks.ProviderNet,
    "OS::Neutron::Subnet": networks.Subnet,
    "OS::Neutron::QoSPolicy": networks.QosPolicy,
    "OS::Neutron::QoSBandwidthLimitRule": networks.BandwidthRule,
    "OS::Neutron::Port": ports.Port,
    "OS::Neutron::Trunk": trunks.Trunk,
    "OS::Neutron::Router": routers.Router,
    "OS::Neutron::RouterInterface": routers.RouterInterface,
    "OS::Neutron::RouterGateway": routers.RouterGateway,
    "OS::Neutron::ExtraRoute": routers.ExtraRoute,
    "OS::Neutron::FloatingIP": floating.FloatingIp,
    "OS::Neutron::FloatingIPAssociation": floating.FloatingIpAssociation,
    "OS::Neutron::SecurityGroup": security.SecurityGroup,
    "OS::Neutron::SecurityGroupRule": security.SecurityGroupRule,
    "OS::Cinder::Volume": cinder.Volume,
    "OS::Cinder::VolumeAttachment": cinder.VolumeAttachment,
    "OS::Cinder::VolumeType": volume_types.VolumeType,
    "OS::Cinder::EncryptedVolumeType": volume_types.EncryptedVolumeType,
    "OS::Aodh::EventAlarm": aodh.EventAlarm,
    "OS::Aodh::PrometheusAlarm": aodh.PrometheusAlarm,
    "OS::Aodh::GnocchiResourcesAlarm": aodh.GnocchiResourcesAlarm,
    "OS::Aodh::GnocchiAggregationByMetricsAlarm": aodh.GnocchiAggregationByMetricsAlarm,
    "OS::Aodh::GnocchiAggregationByResourcesAlarm": aodh.GnocchiAggregationByResourcesAlarm,
    "OS::Keystone::Project": keystone.Project,
    "OS::Keystone::User": keystone.User,
    "OS::Keystone::Group": keystone.Group,
    "OS::Keystone::Role": keystone.Role,
    "OS::Keystone::Domain": keystone.Domain,
    "OS::Keystone::Region": keystone.Region,
    "OS::Keystone::Service": keystone.Service,
    "OS::Keystone::Endpoint": keystone.Endpoint,
    "OS::Octavia::LoadBalancer": octavia.LoadBalancer,
    "OS::Octavia::Listener": octavia.Listener,
    "OS::Octavia::Pool": octavia.Pool,
    "OS::Octavia::PoolMember": octavia.PoolMember,
    "OS::Octavia::HealthMonitor": octavia.HealthMonitor,
    "OS::Designate::Zone": designate.Zone,
    "OS::Designate::RecordSet": designate.RecordSet,
    "OS::Swift::Container": swift.Container,
    "OS::Barbican::Secret": barbican.Secret,
    "OS::Barbican::GenericContainer": barbican.GenericContainer,
    "OS::Barbican::Order": barbican.Order,
    "OS::Mistral::Workflow": mistral.Workflow,
    "AWS::EC2::Instance": instance.Instance,
    "AWS::EC2::SecurityGroup": security.Ec2SecurityGroup,
    "AWS::EC2::EIP": floating.Eip,
    "AWS::EC2::EIPAssociation": floating.EipAssociation,
    "AWS::EC2::Volume": cinder.Ec2Volume,
    "AWS::EC2::VolumeAttachment": cinder.Ec2VolumeAttachment,
    "AWS::IAM::User": keystone.IamUser,
    "AWS::IAM::AccessKey": keystone.AccessKey,
    "AWS::S3::Bucket": swift.Bucket,
}

SUCCESSORS = {
    "OS::Nova::FloatingIP": "OS::Neutron::FloatingIP",
    "OS::Nova::FloatingIPAssociation": "OS::Neutron::FloatingIPAssociation",
    "OS::Designate::Domain": "OS::Designate::Zone",
    "OS::Designate::Record": "OS::Designate::RecordSet",
    "OS::Aodh::Alarm": "OS::Aodh::GnocchiAggregationByResourcesAlarm",
    "OS::Ceilometer::Alarm": "OS::Aodh::GnocchiAggregationByResourcesAlarm",
    "OS::Monasca::AlarmDefinition": "OS::Aodh::PrometheusAlarm",
    **{
        f"OS::Ceilometer::Gnocchi{kind}Alarm": f"OS::Aodh::Gnocchi{kind}Alarm"
        for kind in ("Resources", "AggregationByMetrics", "AggregationByResources")
    },
    **{
        f"OS::Neutron::{generation}{kind}": f"OS::Octavia::{kind}"
        for generation in ("", "LBaaS::")
        for kind in ("LoadBalancer", "Pool", "PoolMember", "HealthMonitor")
    },
    "OS::Neutron::LBaaS::Listener": "OS::Octavia::Listener",
}

TYPES: dict[str, type[Provider] | str] = {
    **PROVIDERS,
    **{retired: f"it is retired; use {successor}" for retired, successor in SUCCESSORS.items()},
}
