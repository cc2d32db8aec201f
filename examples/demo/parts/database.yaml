heat_template_version: 2021-04-16
description: A primary, and the replicas that wait for it.

resources:
  password:
    type: OS::Heat::RandomString

  primary:
    type: OS::Heat::TestResource
    depends_on: password
    properties: {value: "db.internal:5432", action_wait_secs: {create: 0.5}}

  replicas:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: replica.yaml
        properties:
          primary: {get_attr: [primary, output]}

outputs:
  address:
    value: {get_attr: [primary, output]}
