heat_template_version: 2016-10-14
description: Web servers

parameters:
  image: {type: string, default: cirros}
  flavor: {type: string, default: m1.tiny}

resources:
  # Whatever starts with Web0 is repeated by --scale Web=N.
  Web0Port:
    type: FileInclude
    Path: lib/parts.yaml
    SubKey: port
    parameters:
      network: {get_resource: network}
  Web0:
    type: OS::Nova::Server
    properties:
      __include__: {path: lib/parts.yaml, subkey: server}
      networks:
        - port: {get_resource: Web0Port}

outputs:
  addresses:
    description: The address of every copy.
    value:
      Merge::Map:
        Web0: {get_attr: [Web0Port, fixed_ips, 0, ip_address]}
