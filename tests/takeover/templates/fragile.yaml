# With `fail`, a create stops halfway, and an update leaves a replaced and a dropped resource behind.
heat_template_version: 2021-04-16
parameters:
  fail: {type: boolean, default: false}
  value: {type: string, default: one}
conditions:
  sound: {equals: [{get_param: fail}, false]}
resources:
  first:
    type: OS::Heat::TestResource
    properties: {value: {get_param: value}, update_replace: true}
  breaks:
    type: OS::Heat::TestResource
    properties: {value: {get_attr: [first, output]}, fail: {get_param: fail}}
  after:
    type: member.yaml
    properties: {name: {get_attr: [breaks, output]}, password: {get_resource: first}}
  dropped:
    type: OS::Heat::RandomString
    condition: sound
  cooling:
    type: OS::Heat::AutoScalingGroup
    properties:
      min_size: 1
      max_size: 3
      cooldown: 1000000000
      resource: {type: OS::Heat::RandomString}
outputs:
  name: {value: {get_attr: [after, name]}}
