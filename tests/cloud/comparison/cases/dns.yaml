resources:
  zone:
    type: OS::Designate::Zone
    properties: {name: $unique.example.org., email: admin@example.org, ttl: !steps [300, 600]}
  records:
    type: OS::Designate::RecordSet
    properties:
      zone: {get_resource: zone}
      name: www.$unique.example.org.
      type: TXT
      records: !steps [[one], [two]]
