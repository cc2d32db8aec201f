admin: true  # Heat deletes an instance's port while it is attached, which Neutron forbids a member.
signals: [grow]
resources:
  launch:
    type: AWS::AutoScaling::LaunchConfiguration
    properties: {ImageId: $image, InstanceType: $flavor}
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.75.0.0/24}
  group:
    type: AWS::AutoScaling::AutoScalingGroup
    properties:
      AvailabilityZones: [nova]
      LaunchConfigurationName: {get_resource: launch}
      VPCZoneIdentifier: [{get_resource: subnet}]
      MinSize: 0
      MaxSize: !steps [2, 3]
  grow:
    type: AWS::AutoScaling::ScalingPolicy
    properties:
      AutoScalingGroupName: {get_resource: group}
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  fixed:
    type: OS::Heat::InstanceGroup
    properties: {AvailabilityZones: [nova], LaunchConfigurationName: {get_resource: launch}, Size: 0}
