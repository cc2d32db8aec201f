heat_template_version: 2021-04-16
description: >
  Real web servers on this machine, which share one port. Needs CONVERGENCE_ALLOW_LOCAL.
  docs/scaling.md scales them, rolls them to a new version, and kills one.

parameters:
  version: {type: string, default: "1", description: What the servers answer with.}
  checkpoints:
    type: comma_delimited_list
    default: []
    description: After how many servers a rollout waits to be resumed, such as 1,50%.
  port: {type: number, default: 8080}
  folder: {type: string, default: /tmp/web-pool, description: For the program and its log.}
  python: {type: string, default: python3}

resources:
  program:
    type: Local::File
    properties:
      path: {list_join: [/, [{get_param: folder}, server.py]]}
      content: {get_file: server.py}

  servers:
    type: OS::Heat::AutoScalingGroup
    depends_on: program
    update_policy:
      checkpoints: {get_param: checkpoints}
    properties:
      # With no desired_capacity, an update leaves the group at the size that it was scaled to.
      min_size: 2
      max_size: 8
      rolling_updates: {max_batch_size: 1, min_in_service: 1}
      resource:
        type: member.yaml
        properties:
          version: {get_param: version}
          port: {get_param: port}
          folder: {get_param: folder}
          python: {get_param: python}

  scale_out:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: servers}
      adjustment_type: change_in_capacity
      scaling_adjustment: 1

  scale_in:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: servers}
      adjustment_type: change_in_capacity
      scaling_adjustment: -1

outputs:
  url:
    value: {str_replace: {template: "http://127.0.0.1:PORT/", params: {PORT: {get_param: port}}}}
  pids:
    value: {get_attr: [servers, outputs_list, pid]}
  scale_out_url:
    value: {get_attr: [scale_out, signal_url]}
  scale_in_url:
    value: {get_attr: [scale_in, signal_url]}
