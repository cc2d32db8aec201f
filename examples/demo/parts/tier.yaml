heat_template_version: 2021-04-16
description: A scaling group whose members each take a second to start.

parameters:
  size: {type: number}
  database: {type: string}

resources:
  servers:
    type: OS::Heat::AutoScalingGroup
    properties:
      min_size: 1
      max_size: 100000
      desired_capacity: {get_param: size}
      resource:
        type: OS::Heat::TestResource
        properties:
          value: {get_param: database}
          action_wait_secs: {create: 1}

outputs:
  size:
    value: {get_attr: [servers, current_size]}
