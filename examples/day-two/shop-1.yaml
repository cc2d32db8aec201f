heat_template_version: 2021-04-16
description: A shop whose database is a file. docs/day-two.md takes it through its later versions.

parameters:
  version: {type: string, default: "1"}
  password: {type: string, hidden: true}

resources:
  db:
    type: Local::File
    properties: {path: /tmp/day-two/live/orders.db}
  config:
    type: Local::File
    properties:
      path: /tmp/day-two/live/shop.conf
      content: {list_join: ["=", [version, {get_param: version}]]}

outputs:
  db:
    value: {get_resource: db}
  login:
    value: {list_join: [":", [shop, {get_param: password}]]}
