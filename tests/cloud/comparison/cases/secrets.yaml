resources:
  secret:
    type: OS::Barbican::Secret
    properties: {name: $unique, payload: !steps [one, two], payload_content_type: text/plain}
  container:
    type: OS::Barbican::GenericContainer
    properties: {name: $unique, secrets: [{name: first, ref: {get_resource: secret}}]}
  order:
    type: OS::Barbican::Order
    properties: {name: $unique, type: key, algorithm: aes, bit_length: 256, mode: cbc}
