admin: true
resources:
  domain:
    type: OS::Keystone::Domain
    properties: {enabled: false, description: !steps [first, second]}  # Heat deletes no other.
  project:
    type: OS::Keystone::Project
    properties: {domain: {get_resource: domain}, tags: !steps [[a], [b]]}
  role: {type: OS::Keystone::Role}
  group:
    type: OS::Keystone::Group
    properties:
      domain: {get_resource: domain}
      description: !steps [first, second]
      roles: [{role: {get_resource: role}, project: {get_resource: project}}]
  user:
    type: OS::Keystone::User
    properties:
      domain: {get_resource: domain}
      email: !steps [a@example.org, b@example.org]
      default_project: {get_resource: project}
      groups: [{get_resource: group}]
