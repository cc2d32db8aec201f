admin: true
resources:
  policy:
    type: OS::Neutron::QoSPolicy
    properties: {description: !steps [first, second]}
  limit:
    type: OS::Neutron::QoSBandwidthLimitRule
    properties: {policy: {get_resource: policy}, max_kbps: !steps [1000, 2000]}
  net:
    type: OS::Neutron::ProviderNet
    properties: {network_type: vlan, shared: false, name: !steps [$unique-a, $unique-b]}
  parent: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
  child: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
  trunk:
    type: OS::Neutron::Trunk
    properties:
      port: {get_resource: parent}
      sub_ports:
        - {port: {get_resource: child}, segmentation_type: vlan, segmentation_id: !steps [5, 6]}
