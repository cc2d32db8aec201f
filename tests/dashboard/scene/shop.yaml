heat_template_version: 2021-04-16
description: A web shop made of simulated resources, for the dashboard's screenshots.

parameters:
  image: {type: string, default: shop-1.4}
  servers: {type: number, default: 480}
  broken: {type: boolean, default: false}

resources:
  network:
    type: Shop::Network
    properties: {wait_secs: 0.3}
  password:
    type: OS::Heat::RandomString
  database:
    type: database.yaml
    properties:
      network: {get_resource: network}
      password: {get_attr: [password, value]}
      broken: {get_param: broken}
  cache:
    type: Shop::Server
    properties: {value: {get_resource: network}, wait_secs: 0.5}
  web:
    type: OS::Heat::AutoScalingGroup
    depends_on: [database, cache]
    properties:
      min_size: 2
      max_size: 2000
      desired_capacity: {get_param: servers}
      rolling_updates: {max_batch_size: 48}
      resource:
        type: Shop::Server
        properties:
          value: {get_param: image}
          action_wait_secs: {create: 0.4, update: 4}
  balancer:
    type: Shop::LoadBalancer
    depends_on: web
    properties: {value: {get_param: image}, wait_secs: 0.4}
  alarm:
    type: Shop::Alarm
    depends_on: web
