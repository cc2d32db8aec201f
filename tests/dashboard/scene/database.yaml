heat_template_version: 2021-04-16

parameters:
  network: {type: string}
  password: {type: string, hidden: true}
  broken: {type: boolean}

resources:
  port:
    type: Shop::Port
    properties: {value: {get_param: network}, wait_secs: 0.2}
  volume:
    type: Shop::Volume
    properties: {wait_secs: 0.6}
  primary:
    type: Shop::Server
    depends_on: [port, volume]
    properties: {value: {get_param: password}, wait_secs: 0.5, fail: {get_param: broken}}
