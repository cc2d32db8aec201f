steps: [failed create, update, delete]
resources:
  first: {type: OS::Heat::TestResource}
