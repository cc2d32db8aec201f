from convergence.providers.testing import Example

EXAMPLES = [
    Example("OS::Swift::Container", {"X-Container-Meta": {"a": "1"}}),
    Example("AWS::S3::Bucket", {"AccessControl": "PublicRead"}),
]
