from convergence.providers.testing import Example

# A container is deleted only by the resource whose token it bears, or if it bears none.
EXAMPLES = [
    Example("OS::Swift::Container", {"X-Container-Meta": {"a": "1"}}, can_take_over=False),
    Example("AWS::S3::Bucket", {"AccessControl": "PublicRead"}, can_take_over=False),
]
