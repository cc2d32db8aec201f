admin: true
resources:
  volume_type: {type: OS::Cinder::VolumeType, properties: {name: $unique, is_public: false}}
  specs:
    type: OS::Cinder::QoSSpecs
    properties: {specs: {read_iops_sec: !steps ["10", "20"]}}
  association:
    type: OS::Cinder::QoSAssociation
    properties: {qos_specs: {get_resource: specs}, volume_types: [{get_resource: volume_type}]}
  flavor_profile:
    type: OS::Octavia::FlavorProfile
    properties: {provider_name: amphora, flavor_data: '{"loadbalancer_topology": "SINGLE"}'}
  flavor:
    type: OS::Octavia::Flavor
    properties: {flavor_profile: {get_resource: flavor_profile}, description: !steps [first, second]}
  zone_profile:
    type: OS::Octavia::AvailabilityZoneProfile
    properties: {provider_name: amphora, availability_zone_data: '{"compute_zone": "nova"}'}
  zone:
    type: OS::Octavia::AvailabilityZone
    properties:
      name: $unique
      availability_zone_profile: {get_resource: zone_profile}
      description: !steps [first, second]
