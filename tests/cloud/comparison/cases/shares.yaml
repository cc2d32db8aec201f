admin: true
resources:
  type:
    type: OS::Manila::ShareType
    properties:
      name: $unique
      driver_handles_share_servers: false
      is_public: false
      extra_specs: {tier: !steps [gold, silver]}
  share:
    type: OS::Manila::Share
    properties:
      share_protocol: NFS
      size: 1
      share_type: default
      description: !steps [first, second]
      access_rules: [{access_to: 10.82.0.0/24, access_type: ip, access_level: rw}]
  service:
    type: OS::Manila::SecurityService
    properties: {type: ldap, name: $unique, description: !steps [first, second]}
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.82.0.0/24}
  network:
    type: OS::Manila::ShareNetwork
    properties:
      name: !steps [$unique-a, $unique-b]
      neutron_network: {get_resource: net}
      neutron_subnet: {get_resource: subnet}
      security_services: [{get_resource: service}]
