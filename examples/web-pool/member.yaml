heat_template_version: 2021-04-16
description: One server of the pool.

parameters:
  version: {type: string}
  port: {type: number}
  folder: {type: string}
  python: {type: string}

resources:
  process:
    type: Local::Process
    properties:
      command: [{get_param: python}, server.py]
      directory: {get_param: folder}
      log_file: {list_join: [/, [{get_param: folder}, servers.log]]}
      environment:
        MEMBER: {get_param: "OS::stack_id"}
        PORT: {get_param: port}
        VERSION: {get_param: version}
      health_url:
        str_replace:
          template: http://127.0.0.1:PORT/health/MEMBER
          params:
            PORT: {get_param: port}
            MEMBER: {get_param: "OS::stack_id"}

outputs:
  pid:
    value: {get_attr: [process, pid]}
