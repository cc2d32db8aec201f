tosca_definitions_version: tosca_simple_yaml_1_0
description: One to three workers on a network of their own, each with a volume.

policy_types:
  example.policies.Scaling:
    derived_from: tosca.policies.Scaling
    properties:
      min_instances: {type: integer}
      max_instances: {type: integer}
      default_instances: {type: integer}
      increment: {type: integer, default: 1}
      cooldown: {type: integer, default: 0}

topology_template:
  inputs:
    distribution: {type: string, default: ubuntu}
    scratch_size: {type: scalar-unit.size, default: 1 GiB}

  node_templates:
    backplane:
      type: tosca.nodes.network.Network
      properties:
        cidr: 10.30.0.0/24

    worker:
      type: tosca.nodes.Compute
      capabilities:
        host:
          properties: {num_cpus: 1, mem_size: 512 MB}
        os:
          properties:
            distribution: {get_input: distribution}
      requirements:
        - local_storage:
            node: scratch
            relationship:
              type: AttachesTo
              properties: {location: /dev/vdb}

    worker_port:
      type: tosca.nodes.network.Port
      requirements:
        - binding: worker
        - link: backplane

    scratch:
      type: tosca.nodes.BlockStorage
      properties:
        size: {get_input: scratch_size}

  policies:
    - pool:
        type: example.policies.Scaling
        targets: [worker]
        properties: {min_instances: 1, max_instances: 3, default_instances: 1}

    - load:
        type: tosca.policies.Monitoring
        triggers:
          memory_high:
            metric: memory.usage
            condition:
              constraint: usage greater_than 400
              aggregation_method: mean
              granularity: 300
              evaluations: 1
            action: [pool]
