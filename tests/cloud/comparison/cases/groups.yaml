resources:
  group:
    type: OS::Heat::ResourceGroup
    properties:
      count: !steps [2, 3]
      removal_policies: !steps [[], [{resource_list: ["0"]}], [{resource_list: ["0"]}]]
      resource_def:
        type: OS::Heat::TestResource
        properties: {value: !steps [a%index%, b%index%]}
        metadata: {role: member}
  empty:
    type: OS::Heat::ResourceGroup
    properties: {count: 0, resource_def: {type: OS::Heat::TestResource}}
  chain:
    type: OS::Heat::ResourceChain
    properties:
      resources: !steps
        - [OS::Heat::TestResource, OS::Heat::TestResource]
        - [OS::Heat::TestResource, OS::Heat::TestResource, OS::Heat::None]
      resource_properties: {value: link}
outputs:
  each: {value: {get_attr: [group, output]}}
  by_name: {value: {get_attr: [group, attributes, output]}}
  one: {value: {get_attr: [group, resource.1.output]}}
  one_reference: {value: {get_attr: [group, resource.1]}}
  none: {value: {get_attr: [empty, resource.0.output]}}
  link: {value: {get_attr: [chain, resource.1]}}
  links: {value: {get_attr: [chain, attributes, output]}}
