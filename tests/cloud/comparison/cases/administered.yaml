admin: true
resources:
  flavor:
    type: OS::Nova::Flavor
    properties: {ram: 65536, vcpus: 1, is_public: false, extra_specs: {"quota:cpu_shares": !steps ["1", "2"]}}
  aggregate:
    type: OS::Nova::HostAggregate
    properties: {name: $unique, metadata: {tier: !steps [gold, silver]}}
  volume_type:
    type: OS::Cinder::VolumeType
    properties: {name: $unique, is_public: false, metadata: {tier: !steps [gold, silver]}}
  encryption:
    type: OS::Cinder::EncryptedVolumeType
    properties: {volume_type: {get_resource: volume_type}, provider: luks, key_size: !steps [256, 512]}
