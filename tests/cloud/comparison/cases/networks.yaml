resources:
  net:
    type: OS::Neutron::Net
    properties: {name: !steps [$unique-a, $unique-b], tags: [blue], port_security_enabled: true}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      cidr: 10.71.0.0/24
      dns_nameservers: !steps [[10.71.0.1], []]
      allocation_pools: [{start: 10.71.0.10, end: 10.71.0.99}]
  router:
    type: OS::Neutron::Router
    properties: {external_gateway_info: {network: $external}, admin_state_up: true}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  route:
    type: OS::Neutron::ExtraRoute
    depends_on: interface
    properties: {router_id: {get_resource: router}, destination: 10.72.0.0/24, nexthop: 10.71.0.5}
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      description: !steps [first, second]
      rules: [{protocol: tcp, port_range_min: 22, port_range_max: !steps [22, 23]}]
  bare_group: {type: OS::Neutron::SecurityGroup}
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: bare_group}, protocol: !steps [icmp, udp]}
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: subnet}}]
      security_groups: [{get_resource: group}]
      allowed_address_pairs: !steps [[], [{ip_address: 10.71.0.200}]]
  floating:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: $external}
  association:
    type: OS::Neutron::FloatingIPAssociation
    depends_on: interface
    properties: {floatingip_id: {get_resource: floating}, port_id: {get_resource: port}}
