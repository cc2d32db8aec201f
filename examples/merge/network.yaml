heat_template_version: 2016-10-14
description: A network

parameters:
  cidr: {type: string, default: 10.20.0.0/24}

resources:
  network:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: network}
      cidr: {get_param: cidr}
