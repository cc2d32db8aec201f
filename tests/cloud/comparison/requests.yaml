# Requests that make nothing. A refusal is compared by its status and its type.
build: {path: build_info}
versions: {path: template_versions}
functions: {path: "template_versions/heat_template_version.2021-04-16/functions?with_condition_func=true"}
unknown version: {path: template_versions/none/functions}
unknown type: {path: "resource_types/No::Such"}
unknown status: {path: "resource_types?support_status=none"}
types of a release: {path: "resource_types?version=11.0.0"}
unknown stack: {path: stacks/no-such-stack}
unknown config: {path: software_configs/0b9b3c7e-5a51-4d5c-9d3e-6f4f1d2a7c11}
unknown deployment: {path: software_deployments/0b9b3c7e-5a51-4d5c-9d3e-6f4f1d2a7c11}
unknown order: {path: "stacks?sort_dir=sideways"}
no stacks: {path: "stacks?name=no-such-stack&show_hidden=true"}

described:
  path: validate?show_nested=true
  template:
    description: A template.
    parameter_groups: [{label: All, parameters: [size]}]
    parameters:
      size: {type: number, default: 1, constraints: [{range: {min: 1, max: 3}}]}
      word: {type: string, hidden: true, constraints: [{allowed_values: [a, b]}]}
    resources: {inner: {type: inner.yaml}}
  inner: {parameters: {text: {type: string, default: a}}}
validate unknown property:
  path: validate
  template: &unknown_property
    resources: {r: {type: "OS::Heat::RandomString", properties: {colour: red}}}
validate nested property:
  path: validate
  template: &nesting {resources: {inner: {type: inner.yaml}}}
  inner: *unknown_property
validate ill-typed property:
  path: validate
  template: &ill_typed
    resources: {r: {type: "OS::Heat::RandomString", properties: {length: long}}}
validate missing property:
  path: validate
  template: {resources: {r: {type: "OS::Heat::Value"}}}
validate constraint:
  path: validate
  template: {resources: {r: {type: "OS::Heat::RandomString", properties: {length: 0}}}}
validate nested type:
  path: validate
  template: *nesting
  inner: &unknown_type {resources: {r: {type: "No::Such"}}}

preview:
  path: stacks/preview
  template:
    parameters: {text: {type: string, default: a}}
    resources: {r: {type: "OS::Heat::TestResource", properties: {value: {get_param: text}}}}
    outputs:
      known: {value: {get_param: text}, description: Known already.}
      unknown: {value: {get_attr: [r, output]}}
preview unknown property: {path: stacks/preview, template: *unknown_property}
preview ill-typed property: {path: stacks/preview, template: *ill_typed}
preview unknown type: {path: stacks/preview, template: *unknown_type}
preview nested property: {path: stacks/preview, template: *nesting, inner: *unknown_property}
preview nested type: {path: stacks/preview, template: *nesting, inner: *unknown_type}
preview missing parameter:
  path: stacks/preview
  template: {parameters: {size: {type: number}}}
preview unknown parameter: {path: stacks/preview, template: {}, parameters: {size: 1}}
preview unused default:
  path: stacks/preview
  template: {parameters: {size: {type: number, default: large}}}
  parameters: {size: 1}
preview empty list of parameters: {path: stacks/preview, template: {}, parameters: []}
preview cycle:
  path: stacks/preview
  template: {resources: {r: {type: "OS::Heat::None", depends_on: r}}}
preview unknown reference:
  path: stacks/preview
  template: {resources: {r: {type: "OS::Heat::None", properties: {x: {get_resource: other}}}}}
preview bad name: {path: stacks/preview, template: {}, stack_name: "1 2"}
