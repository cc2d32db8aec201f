signals: [grow]
resources:
  group:
    type: OS::Heat::AutoScalingGroup
    properties:
      min_size: 1
      max_size: 4
      resource: {type: OS::Heat::TestResource, properties: {value: !steps [a, b]}}
  grow:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: group}
      adjustment_type: change_in_capacity
      scaling_adjustment: !steps [1, 2]
outputs:
  listed: {value: {get_attr: [group, outputs_list, output]}}
  first: {value: {get_attr: [group, resource.0.output]}}
