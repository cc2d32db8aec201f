admin: true
resources:
  project: {type: OS::Keystone::Project}
  compute:
    type: OS::Nova::Quota
    properties: {project: {get_resource: project}, cores: !steps [3, 4]}
  storage:
    type: OS::Cinder::Quota
    properties: {project: {get_resource: project}, volumes: !steps [3, 4]}
  network:
    type: OS::Neutron::Quota
    properties: {project: {get_resource: project}, port: !steps [3, 4]}
  user: {type: OS::Keystone::User}
  group: {type: OS::Keystone::Group}
  of_user:
    type: OS::Keystone::UserRoleAssignment
    properties:
      user: {get_resource: user}
      roles: [{role: !steps [reader, member], project: {get_resource: project}}]
  of_group:
    type: OS::Keystone::GroupRoleAssignment
    properties:
      group: {get_resource: group}
      roles: [{role: !steps [reader, member], project: {get_resource: project}}]
