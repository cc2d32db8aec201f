resources:
  vpc: {type: AWS::EC2::VPC, properties: {CidrBlock: 10.77.0.0/16}}
  subnet:
    type: AWS::EC2::Subnet
    properties: {VpcId: {get_resource: vpc}, CidrBlock: 10.77.0.0/24}
  interface:
    type: AWS::EC2::NetworkInterface
    properties: {SubnetId: {get_resource: subnet}, Description: !steps [first, second]}
  table: {type: AWS::EC2::RouteTable, properties: {VpcId: {get_resource: vpc}}}
  association:
    type: AWS::EC2::SubnetRouteTableAssociation
    properties: {RouteTableId: {get_resource: table}, SubnetId: {get_resource: subnet}}
  gateway: {type: AWS::EC2::InternetGateway}
  # Heat fails to attach a gateway to a VPC that has a route table: "Router None could not be found".
  bare: {type: AWS::EC2::VPC}
  attachment:
    type: AWS::EC2::VPCGatewayAttachment
    properties: {VpcId: {get_resource: bare}, InternetGatewayId: {get_resource: gateway}}
