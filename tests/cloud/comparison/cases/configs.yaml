resources:
  script:
    type: OS::Heat::SoftwareConfig
    properties:
      group: script
      config: !steps [echo one, echo two]
      inputs: [{name: who, default: Ada}]
      outputs: [{name: result}]
      options: {verbose: true}
  structured:
    type: OS::Heat::StructuredConfig
    properties: {config: {greeting: !steps [hello, goodbye]}}
  cloud_config:
    type: OS::Heat::CloudConfig
    properties: {cloud_config: {packages: !steps [[git], [git, make]], ssh_pwauth: false}}
  mime:
    type: OS::Heat::MultipartMime
    properties:
      parts:
        - config: {get_resource: cloud_config}
        - {config: "#!/bin/sh\ntrue", filename: run.sh}
        - config: null
  component:
    type: OS::Heat::SoftwareComponent
    properties:
      configs: [{actions: [CREATE], config: !steps [start, begin], tool: script}]
