files:
  inner.yaml:
    description: A nested template.
    parameters:
      text: {type: string}
      list: {type: comma_delimited_list, default: []}
      shared: {type: string, default: own}
    resources:
      thing: {type: OS::Heat::TestResource, properties: {value: {get_param: text}}}
    outputs:
      said: {value: {get_attr: [thing, output]}}
environment:
  parameter_defaults: {shared: given}
  resource_registry: {My::Inner: inner.yaml}
resources:
  by_file: {type: inner.yaml, properties: {text: !steps [a, b], list: [x, y]}}
  unchanged: {type: My::Inner, properties: {text: same}}
  inline:
    type: OS::Heat::Stack
    properties: {template: {get_file: inner.yaml}, parameters: {text: !steps [a, b]}, timeout: 7}
outputs:
  said: {value: {get_attr: [by_file, said]}}
  inner: {value: {get_attr: [unchanged, resource.thing.output]}}
