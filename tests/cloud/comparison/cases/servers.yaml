resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.73.0.0/24}
  key:
    type: OS::Nova::KeyPair
    properties:
      name: $unique
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICe2hD0jzOp+BPjrDj9N8Q/c1mrU6p2/de5BSyRC1QvQ
  placement:
    type: OS::Nova::ServerGroup
    properties: {policies: [soft-affinity]}
  server:
    type: OS::Nova::Server
    metadata: {role: !steps [web, db]}
    properties:
      image: $image
      flavor: !steps [$flavor, $bigger_flavor]
      key_name: {get_resource: key}
      networks: [{subnet: {get_resource: subnet}}]
      metadata: {tier: !steps [gold, silver], count: 1}
      tags: !steps [[a], [b]]
      scheduler_hints: {group: {get_resource: placement}}
      user_data_format: RAW
      user_data: "#!/bin/sh"
  volume:
    type: OS::Cinder::Volume
    properties: {size: 1, description: !steps [first, second], metadata: {use: data}}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: server}, volume_id: {get_resource: volume}}
  grown:
    type: OS::Cinder::Volume
    properties: {size: !steps [1.5, 2, 2]}
