"""Types that Heat once had, and why each is refused."""

SUCCESSORS = {
    "OS::Aodh::CombinationAlarm": "OS::Aodh::CompositeAlarm",
    "OS::Glance::Image": "OS::Glance::WebImage",
    "OS::Magnum::Bay": "OS::Magnum::Cluster",
    "OS::Magnum::BayModel": "OS::Magnum::ClusterTemplate",
    "OS::Neutron::LBaaS::L7Policy": "OS::Octavia::L7Policy",
    "OS::Neutron::LBaaS::L7Rule": "OS::Octavia::L7Rule",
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

REFUSALS = {name: f"it is retired; use {successor}" for name, successor in SUCCESSORS.items()}
REFUSALS |= dict.fromkeys(
    ("AWS::CloudWatch::Alarm", "AWS::RDS::DBInstance"),
    "Heat implements it with a template, which the operator can offer through "
    "CONVERGENCE_ENVIRONMENT_DIR",
)

RETIRED_FAMILIES = {
    "Monasca": "Notification",
    "Sahara": "Cluster ClusterTemplate DataSource ImageRegistry Job JobBinary NodeGroupTemplate",
    "Senlin": "Cluster Node Policy Profile Receiver",
    "Vitrage": "Template",
}
REFUSALS |= {
    f"OS::{service}::{kind}": f"Heat has retired its types for {service}"
    for service, kinds in RETIRED_FAMILIES.items()
    for kind in kinds.split()
}
REFUSALS |= {
    f"OS::Neutron::{kind}": "Heat does not support service function chaining either"
    for kind in ("FlowClassifier", "PortChain", "PortPair", "PortPairGroup")
}
REFUSALS["OS::Neutron::NetworkGateway"] = (
    "its API belonged to VMware's NSX plug-in, and Neutron no longer has it; "
    "use OS::Neutron::L2Gateway"
)

NOTHING = "OS::Heat::None"
PLACEHOLDERS = frozenset(
    {
        *(name for name in SUCCESSORS if name.startswith(("OS::Neutron::", "OS::Designate::"))),
        *(
            f"OS::{service}::{k}"
            for service, kinds in RETIRED_FAMILIES.items()
            for k in kinds.split()
        ),
        *("OS::Aodh::CombinationAlarm", "OS::Ceilometer::CombinationAlarm", "OS::Glance::Image"),
        *("OS::Heat::HARestarter", "OS::Magnum::Bay", "OS::Monasca::AlarmDefinition"),
    }
)
"""Retired types that Heat still takes, and for which its latest release does nothing. A stack that
is taken over has them mapped to `NOTHING`, unless an earlier release made them."""
