resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.79.0.0/24}
  router: {type: OS::Neutron::Router}
  gateway:
    type: OS::Neutron::RouterGateway
    properties: {router_id: {get_resource: router}, network: $external}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  routes:
    type: OS::Neutron::ExtraRouteSet
    depends_on: interface
    properties:
      router: {get_resource: router}
      routes: [{destination: !steps [10.80.0.0/24, 10.81.0.0/24], nexthop: 10.79.0.5}]
