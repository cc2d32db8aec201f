"""Heat's resource types that need no cloud."""

from convergence.providers.lazy_types import LazyTypes

TYPES = LazyTypes(
    __name__,
    {
        "AWS::AutoScaling::LaunchConfiguration": "launch_configuration.LaunchConfiguration",
        "AWS::AutoScaling::ScalingPolicy": "scaling_policies.CfnScalingPolicy",
        "AWS::CloudFormation::WaitCondition": "wait_conditions.CfnWaitCondition",
        "AWS::CloudFormation::WaitConditionHandle": "wait_handles.CfnWaitConditionHandle",
        "AWS::IAM::AccessKey": "iam.AccessKey",
        "AWS::IAM::User": "iam.User",
        "Convergence::StackOutput": "stack_output.StackOutput",
        "OS::Heat::AccessPolicy": "iam.AccessPolicy",
        "OS::Heat::CloudConfig": "configs.CloudConfig",
        "OS::Heat::Delay": "simulated.Delay",
        "OS::Heat::DeployedServer": "deployed_server.DeployedServer",
        "OS::Heat::MultipartMime": "configs.MultipartMime",
        "OS::Heat::None": "values.Nothing",
        "OS::Heat::RandomString": "random_string.RandomString",
        "OS::Heat::ScalingPolicy": "scaling_policies.ScalingPolicy",
        "OS::Heat::SoftwareComponent": "configs.SoftwareComponent",
        "OS::Heat::SoftwareConfig": "configs.SoftwareConfig",
        "OS::Heat::SoftwareDeployment": "deployments.SoftwareDeployment",
        "OS::Heat::StructuredConfig": "configs.StructuredConfig",
        "OS::Heat::StructuredDeployment": "deployments.StructuredDeployment",
        "OS::Heat::SwiftSignal": "wait_conditions.SwiftSignal",
        "OS::Heat::SwiftSignalHandle": "wait_handles.SwiftSignalHandle",
        "OS::Heat::TestResource": "simulated.TestResource",
        "OS::Heat::UpdateWaitConditionHandle": "wait_handles.UpdateWaitConditionHandle",
        "OS::Heat::Value": "values.Value",
        "OS::Heat::WaitCondition": "wait_conditions.WaitCondition",
        "OS::Heat::WaitConditionHandle": "wait_handles.WaitConditionHandle",
    },
)
