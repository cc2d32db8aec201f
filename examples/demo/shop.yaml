heat_template_version: 2021-04-16
description: Nested stacks and a large group. The resources are stand-ins, so it needs no cloud.

parameters:
  web_servers: {type: number, default: 2000}

resources:
  database:
    type: parts/database.yaml

  web:
    type: parts/tier.yaml
    properties:
      size: {get_param: web_servers}
      database: {get_attr: [database, address]}

outputs:
  database:
    value: {get_attr: [database, address]}
  web_servers:
    value: {get_attr: [web, size]}
