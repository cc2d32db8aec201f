resources:
  secret:
    type: OS::Barbican::Secret
    properties: {name: $unique, payload: text, payload_content_type: text/plain}
  public:
    type: OS::Barbican::Secret
    properties: {name: $unique, payload: open, payload_content_type: text/plain}
  certificate:
    type: OS::Barbican::CertificateContainer
    properties: {name: !steps [$unique-a, $unique-b], certificate_ref: {get_resource: secret}}
  rsa:
    type: OS::Barbican::RSAContainer
    properties:
      name: $unique
      private_key_ref: {get_resource: secret}
      public_key_ref: {get_resource: public}
