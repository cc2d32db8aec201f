description: Types that need no cloud.
steps: [create, check, suspend, resume, update, rollback, failure, delete]
parameters:
  text: {type: string, default: !steps [one, two], description: A text.}
  number: {type: number, default: 1.5}
  flag: {type: boolean, default: true}
  list: {type: comma_delimited_list, default: "a,b"}
  map: {type: json, default: {a: [1, true]}}
  secret: {type: string, default: hush, hidden: true}
resources:
  value:
    type: OS::Heat::Value
    properties: {value: {get_param: text}, type: string}
    metadata: {note: !steps [first, second]}
  changed:
    type: OS::Heat::TestResource
    properties: {value: {get_attr: [value, value]}}
  replaced:
    type: OS::Heat::TestResource
    properties: {value: !steps [a, b], update_replace: true}
    depends_on: changed
  random:
    type: OS::Heat::RandomString
    properties: {length: !steps [4, 6], character_classes: [{class: digits}]}
  nothing:
    type: OS::Heat::None
    properties: {unused: {get_param: absent}, changes: !steps [1, 2]}
outputs:
  broken: {value: {str_split: [",", {get_attr: [value, value]}, 5]}, description: It fails.}
