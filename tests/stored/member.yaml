heat_template_version: 2021-04-16
parameters:
  words: {type: comma_delimited_list}
resources:
  line:
    type: OS::Heat::Value
    properties: {value: {list_join: [" ", {get_param: words}]}}
outputs:
  line: {value: {get_attr: [line, value]}}
