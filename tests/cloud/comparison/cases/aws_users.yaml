resources:
  user: {type: AWS::IAM::User}
  key:
    type: AWS::IAM::AccessKey
    properties: {UserName: {get_resource: user}}
