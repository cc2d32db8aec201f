heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.63.0.0/24}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}}]}
  address:
    type: OS::Heat::Value
    properties: {value: {get_attr: [port, fixed_ips, 0, ip_address]}}
outputs:
  address: {value: {get_attr: [address, value]}}
