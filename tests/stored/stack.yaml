heat_template_version: 2021-04-16
parameters:
  password: {type: string, hidden: true}
  release: {type: string}
  size: {type: number}
resources:
  salt:
    type: OS::Heat::RandomString
  replaced:
    type: OS::Heat::TestResource
    properties: {value: {get_param: release}, update_replace: true}
  slow:
    type: OS::Heat::TestResource
    properties: {value: {get_attr: [replaced, output]}, action_wait_secs: {update: 9}}
  gate:
    type: OS::Heat::TestResource
    properties: {value: {get_param: release}}
  group:
    type: OS::Heat::ResourceGroup
    depends_on: gate
    properties:
      count: {get_param: size}
      resource_def:
        type: member.yaml
        properties: {words: [{get_param: password}, {get_attr: [slow, output]}]}
  pool:
    type: OS::Heat::AutoScalingGroup
    properties: {min_size: 1, max_size: 2, resource: {type: OS::Heat::None}}
  grow:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: pool}
      adjustment_type: change_in_capacity
      scaling_adjustment: 1
outputs:
  lines: {value: {get_attr: [group, line]}}
  pool: {value: {get_attr: [pool, current_size]}}
