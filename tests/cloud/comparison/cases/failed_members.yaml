steps: [failed member, update, delete]
files:
  inner.yaml:
    parameters: {fail: {type: boolean}}
    resources:
      thing: {type: OS::Heat::TestResource, properties: {fail: {get_param: fail}}}
resources:
  group:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def: {type: inner.yaml, properties: {fail: !steps [true, false]}}
  after: {type: OS::Heat::TestResource, depends_on: group}
