# Every type that needs no cloud.
heat_template_version: 2021-04-16
parameters:
  password: {type: string, hidden: true}
  greeting: {type: string, default: hello}
  workers: {type: number, default: 5}
  remove: {type: comma_delimited_list, default: []}
resources:
  secret:
    type: OS::Heat::RandomString
    properties: {length: 12}
  login:
    type: OS::Heat::Value
    properties:
      value: {list_join: [":", [{get_param: password}, {get_resource: secret}]]}
  nothing:
    type: OS::Heat::None
    properties: {any: thing}
  retired:
    type: OS::Neutron::LBaaS::Pool
    properties: {protocol: HTTP}
  test:
    type: OS::Heat::TestResource
    properties: {value: {get_param: greeting}}
    metadata: {note: {get_param: greeting}}
  delay:
    type: OS::Heat::Delay
    depends_on: test
  script:
    type: OS::Heat::SoftwareConfig
    properties:
      group: script
      config: {get_file: setup.sh}
      inputs: [{name: greeting}]
      outputs: [{name: result}]
  cloud_config:
    type: OS::Heat::CloudConfig
    properties: {cloud_config: {packages: [nginx]}}
  mime:
    type: OS::Heat::MultipartMime
    properties: {parts: [{config: {get_resource: cloud_config}}]}
  structured:
    type: OS::Heat::StructuredConfig
    properties: {config: {say: {get_input: greeting}}}
  component:
    type: OS::Heat::SoftwareComponent
    properties: {configs: [{actions: [CREATE], tool: script, config: "true"}]}
  machine:
    type: OS::Heat::DeployedServer
  polling_machine:
    type: OS::Heat::DeployedServer
    properties: {software_config_transport: POLL_SERVER_HEAT}
  deployment:
    type: OS::Heat::SoftwareDeployment
    properties:
      server: {get_resource: machine}
      config: {get_resource: script}
      input_values: {greeting: {get_param: greeting}}
  deployments:
    type: OS::Heat::StructuredDeploymentGroup
    properties:
      servers: {a: {get_resource: machine}, b: {get_resource: polling_machine}}
      config: {get_resource: structured}
      input_values: {greeting: hi}
      signal_transport: NO_SIGNAL
  handle:
    type: OS::Heat::WaitConditionHandle
  wait:
    type: OS::Heat::WaitCondition
    properties: {handle: {get_resource: handle}, timeout: 600}
  cfn_handle:
    type: AWS::CloudFormation::WaitConditionHandle
  signed_handle:
    type: OS::Heat::WaitConditionHandle
    properties: {signal_transport: CFN_SIGNAL}
  group:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: workers}
      removal_policies: [{resource_list: {get_param: remove}}]
      resource_def:
        type: App::Member
        properties: {name: worker-%index%, password: {get_param: password}}
  chain:
    type: OS::Heat::ResourceChain
    properties: {resources: [OS::Heat::RandomString, OS::Heat::RandomString]}
  pool:
    type: OS::Heat::AutoScalingGroup
    properties:
      min_size: 1
      max_size: 50
      desired_capacity: 2
      resource: {type: OS::Heat::RandomString}
  grow:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: pool}
      adjustment_type: change_in_capacity
      scaling_adjustment: 1
  shrink:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: {get_resource: pool}
      adjustment_type: change_in_capacity
      scaling_adjustment: -1
  inline:
    type: OS::Heat::Stack
    properties:
      template: {get_file: member.yaml}
      parameters: {name: inline, password: public}
  summary:
    type: OS::Heat::Value
    properties:
      value:
        names: {get_attr: [group, name]}
        members: {get_attr: [group, refs]}
        inline: {get_attr: [inline, outputs, name]}
        result: {get_attr: [deployment, result]}
        waited: {get_attr: [wait, data]}
        curl: {get_attr: [handle, curl_cli]}
        signal: {get_attr: [signed_handle, signal]}
        cfn: {get_resource: cfn_handle}
        grow: {get_attr: [grow, alarm_url]}
        mime: {get_attr: [mime, config]}
outputs:
  login: {value: {get_attr: [login, value]}}
  summary: {value: {get_attr: [summary, value]}}
  test: {value: {get_attr: [test, output]}}
  keys: {value: {get_attr: [group, key]}}
  removed: {value: {get_attr: [group, removed_rsrc_list]}}
  chain: {value: {get_attr: [chain, refs]}}
  pool: {value: {get_attr: [pool, refs]}}
  grow: {value: {get_attr: [grow, alarm_url]}}
  shrink: {value: {get_attr: [shrink, alarm_url]}}
  agent: {value: {get_attr: [machine, os_collect_config]}}
  polling_agent: {value: {get_attr: [polling_machine, os_collect_config]}}
