from convergence.providers.testing import Example

USER = Example("AWS::IAM::User")

EXAMPLES = [
    Example("OS::Heat::AccessPolicy", {"AllowedResources": ["server"]}),
    USER,
    Example("AWS::IAM::AccessKey", {"UserName": USER}),
]
