"""Swift's containers, in S3's terms."""

from typing import Literal

from convergence.providers.openstack.base.fields import Fields, Tag
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.swift import (
    LOCATION,
    HeaderName,
    HeaderText,
    Storage,
)

Access = Literal[
    "Private",
    "PublicRead",
    "PublicReadWrite",
    "AuthenticatedRead",
    "BucketOwnerRead",
    "BucketOwnerFullControl",
]


class Website(Fields):
    IndexDocument: HeaderText | None = None
    ErrorDocument: HeaderText | None = None


class BucketTag(Tag):
    Key: HeaderName
    Value: HeaderText


class BucketProperties(Fields):
    AccessControl: Access | None = None
    WebsiteConfiguration: Website | None = None
    Tags: list[BucketTag] | None = None


class Bucket(Storage[BucketProperties]):
    """A Swift container, in S3's terms."""

    Properties = BucketProperties
    attributes = LOCATION

    async def headers(self, job: Job[BucketProperties]) -> dict[str, str]:
        bucket, caller = job.properties, await job.cloud.whoami()
        owner, project = f"{caller.project_id}:{caller.user_id}", f"{caller.project_id}:*"
        readers = {"PublicRead": ".r:*", "PublicReadWrite": ".r:*", "AuthenticatedRead": project}
        website = bucket.WebsiteConfiguration or Website()
        headers = {
            "X-Container-Read": readers.get(bucket.AccessControl or "", owner),
            # Swift has no anonymous writers; this lets in everyone who has a token.
            "X-Container-Write": "*:*" if bucket.AccessControl == "PublicReadWrite" else owner,
            "X-Container-Meta-Web-Index": website.IndexDocument,
            "X-Container-Meta-Web-Error": website.ErrorDocument,
            **{f"X-Container-Meta-S3-Tag-{tag.Key}": tag.Value for tag in bucket.Tags or ()},
        }
        return {name: value for name, value in headers.items() if value is not None}

    async def fixed_properties(self, job: Job[BucketProperties], thing: Json) -> Json:
        read, write = thing.get("x-container-read", ""), thing.get("x-container-write")
        access = "AuthenticatedRead" if read.endswith(":*") else "Private"
        if ".r:*" in read:
            access = "PublicReadWrite" if write == "*:*" else "PublicRead"
        own = job.properties
        is_same = access == "Private" and (own.AccessControl or "").startswith("BucketOwner")
        meta = {name.removeprefix("x-container-meta-"): value for name, value in thing.items()}
        tags = {tag.Key: meta.get(f"s3-tag-{tag.Key.lower()}") for tag in own.Tags or ()}
        return {
            "AccessControl": own.AccessControl if is_same else access,
            "WebsiteConfiguration": {
                "IndexDocument": meta.get("web-index"),
                "ErrorDocument": meta.get("web-error"),
            },
            "Tags": [{"Key": key, "Value": value} for key, value in tags.items()],
        }


TYPES = {"AWS::S3::Bucket": Bucket}
