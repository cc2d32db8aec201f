"""Types that hold other resources, as pure controllers: members, sizes and batches."""

from convergence.providers.lazy_types import LazyTypes

TYPES = LazyTypes(
    __name__,
    {
        "OS::Heat::ResourceGroup": "named.ResourceGroup",
        "OS::Heat::ResourceChain": "named.ResourceChain",
        "OS::Heat::SoftwareDeploymentGroup": "named.SoftwareDeploymentGroup",
        "OS::Heat::SoftwareDeployments": "named.SoftwareDeploymentGroup",
        "OS::Heat::StructuredDeploymentGroup": "named.StructuredDeploymentGroup",
        "OS::Heat::StructuredDeployments": "named.StructuredDeploymentGroup",
        "OS::Heat::AutoScalingGroup": "scaling.AutoScalingGroup",
        "OS::Heat::InstanceGroup": "scaling.InstanceGroup",
        "AWS::AutoScaling::AutoScalingGroup": "scaling.AwsAutoScalingGroup",
        "OS::Heat::Stack": "stacks.HeatStack",
        "AWS::CloudFormation::Stack": "stacks.CloudFormationStack",
    },
)
