heat_template_version: 2021-04-16
description: The shop, with its database in a nested stack.

parameters:
  version: {type: string, default: "1"}
  password: {type: string, hidden: true}

resources:
  data:
    type: data.yaml
  config:
    type: Local::File
    properties:
      path: /tmp/day-two/live/shop.conf
      content: {list_join: ["=", [version, {get_param: version}]]}

outputs:
  db:
    value: {get_attr: [data, path]}
  login:
    value: {list_join: [":", [shop, {get_param: password}]]}
