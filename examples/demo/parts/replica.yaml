heat_template_version: 2021-04-16

parameters:
  primary: {type: string}

resources:
  volume:
    type: OS::Heat::TestResource

  server:
    type: OS::Heat::TestResource
    depends_on: volume
    properties:
      value: {get_param: primary}
