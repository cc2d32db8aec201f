steps: [create, rollback, delete]
answers:
  wait: {to: handle, body: {status: SUCCESS, id: "1", data: ready, reason: up}}
  aws_wait: {to: aws_handle, body: {Status: SUCCESS, UniqueId: "1", Data: ready, Reason: up}}
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  wait:
    type: OS::Heat::WaitCondition
    properties: {handle: {get_resource: handle}, timeout: 600}
  aws_handle: {type: AWS::CloudFormation::WaitConditionHandle}
  aws_wait:
    type: AWS::CloudFormation::WaitCondition
    properties: {Handle: {get_resource: aws_handle}, Timeout: 600}
  update_handle: {type: OS::Heat::UpdateWaitConditionHandle}
