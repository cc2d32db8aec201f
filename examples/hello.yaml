heat_template_version: 2021-04-16
description: The smallest useful stack. It needs no cloud.

parameters:
  who: {type: string, default: world}

resources:
  suffix:
    type: OS::Heat::RandomString
    properties: {length: 6, character_classes: [{class: lowercase}]}

  greeting:
    type: OS::Heat::Value
    properties:
      value:
        str_replace:
          template: Hello, $who! Your stack is $suffix.
          params:
            $who: {get_param: who}
            $suffix: {get_attr: [suffix, value]}

outputs:
  greeting:
    value: {get_attr: [greeting, value]}
