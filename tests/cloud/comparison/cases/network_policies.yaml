admin: true
resources:
  policy: {type: OS::Neutron::QoSPolicy}
  marking:
    type: OS::Neutron::QoSDscpMarkingRule
    properties: {policy: {get_resource: policy}, dscp_mark: !steps [8, 10]}
  bandwidth:
    type: OS::Neutron::QoSMinimumBandwidthRule
    properties: {policy: {get_resource: policy}, min_kbps: !steps [10, 20]}
  packets:
    type: OS::Neutron::QoSMinimumPacketRateRule
    properties: {policy: {get_resource: policy}, min_kpps: !steps [10, 20]}
  scope:
    type: OS::Neutron::AddressScope
    properties: {name: !steps [$unique-a, $unique-b]}
  pool:
    type: OS::Neutron::SubnetPool
    properties: {prefixes: [10.78.0.0/16], default_prefixlen: !steps [24, 25]}
  net: {type: OS::Neutron::Net}
  segment:
    type: OS::Neutron::Segment
    properties:
      network: {get_resource: net}
      network_type: vxlan
      description: !steps [first, second]
  sharing:
    type: OS::Neutron::RBACPolicy
    properties:
      object_type: network
      object_id: {get_resource: net}
      action: access_as_shared
      target_tenant: !steps [aaaaaaaaaaaa4aaa8aaaaaaaaaaaaaaa, bbbbbbbbbbbb4bbb8bbbbbbbbbbbbbbb]
