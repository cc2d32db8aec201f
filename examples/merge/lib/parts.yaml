port:
  type: OS::Neutron::Port
  properties:
    network: {get_param: network}

server:
  image: {get_param: image}
  flavor: {get_param: flavor}
