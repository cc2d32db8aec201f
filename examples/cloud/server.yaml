heat_template_version: wallaby
description: A server on a network of its own, with a volume and a floating IP.

parameters:
  image: {type: string}
  flavor: {type: string}
  external_network: {type: string, default: public}
  volume_size: {type: number, default: 1}

resources:
  network:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: network}
      cidr: 10.77.0.0/24
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info: {network: {get_param: external_network}}
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router: {get_resource: router}
      subnet: {get_resource: subnet}
  ssh:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 22, port_range_max: 22}
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: network}
      security_groups: [{get_resource: ssh}]
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: {get_param: external_network}
      port_id: {get_resource: port}
  key:
    type: OS::Nova::KeyPair
    properties:
      name: {get_param: OS::stack_name}
      save_private_key: true
  server:
    type: OS::Nova::Server
    properties:
      image: {get_param: image}
      flavor: {get_param: flavor}
      key_name: {get_resource: key}
      networks: [{port: {get_resource: port}}]
  volume:
    type: OS::Cinder::Volume
    properties:
      size: {get_param: volume_size}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: server}
      volume_id: {get_resource: volume}

outputs:
  address:
    value: {get_attr: [address, floating_ip_address]}
  private_key:
    value: {get_attr: [key, private_key]}
