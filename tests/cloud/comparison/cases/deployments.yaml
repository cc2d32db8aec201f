answers:
  signalled: {body: {deploy_stdout: out, deploy_stderr: "", deploy_status_code: 0, result: done}}
resources:
  server:
    type: OS::Heat::DeployedServer
    properties: {name: host, software_config_transport: POLL_SERVER_HEAT}
  script:
    type: OS::Heat::SoftwareConfig
    properties: {group: script, config: echo, inputs: [{name: who}], outputs: [{name: result}]}
  structured:
    type: OS::Heat::StructuredConfig
    properties: {config: {greeting: {get_input: who}}}
  signalled:
    type: OS::Heat::SoftwareDeployment
    properties:
      name: a
      server: {get_resource: server}
      config: {get_resource: script}
      input_values: {who: !steps [Ada, Grace]}
      signal_transport: HEAT_SIGNAL
  silent:
    type: OS::Heat::StructuredDeployment
    properties:
      name: b
      server: {get_resource: server}
      config: {get_resource: structured}
      input_values: {who: !steps [Ada, Grace]}
      signal_transport: NO_SIGNAL
outputs:
  result: {value: {get_attr: [signalled, result]}}
