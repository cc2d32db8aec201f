resources:
  server:
    type: OS::Heat::DeployedServer
    properties: {name: host}
  config:
    type: OS::Heat::StructuredConfig
    properties: {config: {greeting: {get_input: who}}}
  software:
    type: OS::Heat::SoftwareDeploymentGroup
    properties: &deployment
      name: a
      servers: {first: {get_resource: server}}
      config: {get_resource: config}
      input_values: {who: !steps [Ada, Grace]}
      signal_transport: NO_SIGNAL
  structured:
    type: OS::Heat::StructuredDeploymentGroup
    properties: {<<: *deployment, name: b}
