steps: [undone create, delete]
resources:
  first: {type: OS::Neutron::Net}
