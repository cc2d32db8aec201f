heat_template_version: 2021-04-16
parameters:
  name: {type: string}
  password: {type: string, hidden: true}
resources:
  key:
    type: OS::Heat::RandomString
    properties: {length: 8}
  account:
    type: OS::Heat::TestResource
    properties:
      value: {list_join: [":", [{get_param: name}, {get_param: password}]]}
outputs:
  name: {value: {get_param: name}}
  key: {value: {get_attr: [key, value]}}
