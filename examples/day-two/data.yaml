heat_template_version: 2021-04-16
description: The shop's data.

resources:
  db:
    type: Local::File
    properties: {path: /tmp/day-two/live/orders.db}

outputs:
  path:
    value: {get_resource: db}
