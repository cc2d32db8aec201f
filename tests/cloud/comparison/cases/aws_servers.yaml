admin: true  # Heat deletes an instance's port while it is attached, which Neutron forbids a member.
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.74.0.0/24}
  router:
    type: OS::Neutron::Router
    properties: {external_gateway_info: {network: $external}}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  group:
    type: AWS::EC2::SecurityGroup
    properties:
      GroupDescription: web
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: "80", ToPort: !steps ["80", "81"], CidrIp: 0.0.0.0/0}
  instance:
    type: AWS::EC2::Instance
    properties:
      ImageId: $image
      InstanceType: $flavor
      SubnetId: {get_resource: subnet}
      SecurityGroupIds: [{get_resource: group}]
      Tags: [{Key: tier, Value: !steps [gold, silver]}]
  address: {type: AWS::EC2::EIP}
  association:
    type: AWS::EC2::EIPAssociation
    depends_on: interface
    properties: {InstanceId: {get_resource: instance}, EIP: {get_resource: address}}
  volume:
    type: AWS::EC2::Volume
    properties: {AvailabilityZone: nova, Size: 1, Tags: [{Key: use, Value: data}]}
  attachment:
    type: AWS::EC2::VolumeAttachment
    properties:
      InstanceId: {get_resource: instance}
      VolumeId: {get_resource: volume}
      Device: /dev/vdb
