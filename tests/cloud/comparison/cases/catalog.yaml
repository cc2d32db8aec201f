admin: true
resources:
  region:
    type: OS::Keystone::Region
    properties: {id: $unique, description: !steps [first, second]}
  service:
    type: OS::Keystone::Service
    properties: {type: $unique, enabled: false, description: !steps [first, second]}
  endpoint:
    type: OS::Keystone::Endpoint
    properties:
      service: {get_resource: service}
      region: {get_resource: region}
      interface: internal
      enabled: false
      url: !steps ["http://127.0.0.1/a", "http://127.0.0.1/b"]
