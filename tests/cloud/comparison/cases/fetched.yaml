answers:
  wait: {at_endpoint_of: handle, body: {status: SUCCESS, id: "1", data: ready}}
resources:
  stack:
    type: AWS::CloudFormation::Stack
    properties: {TemplateURL: $served/inner.template, Parameters: {Text: !steps [a, b]}}
  handle: {type: OS::Heat::SwiftSignalHandle}
  wait:
    type: OS::Heat::SwiftSignal
    properties: {handle: {get_resource: handle}, timeout: 900}
  policy:
    type: OS::Heat::AccessPolicy
    properties: {AllowedResources: [stack]}
outputs:
  said: {value: {get_attr: [stack, Outputs.Said]}}
