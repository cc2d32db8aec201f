admin: true
resources:
  domain:
    type: OS::Keystone::Domain
    # Heat deletes only a disabled domain, and Keystone puts nothing new in one.
    properties: {enabled: false, description: !steps [first, second]}
  project:
    type: OS::Keystone::Project
    properties: {domain: default, tags: !steps [[a], [b]]}
  role: {type: OS::Keystone::Role}
  group:
    type: OS::Keystone::Group
    properties:
      domain: default
      description: !steps [first, second]
      roles: [{role: {get_resource: role}, project: {get_resource: project}}]
  user:
    type: OS::Keystone::User
    properties:
      domain: default
      email: !steps [a@example.org, b@example.org]
      default_project: {get_resource: project}
      groups: [{get_resource: group}]
