"""What HOT and CloudFormation call the things that a merge touches."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dialect:
    name: str
    version_keys: tuple[str, ...]
    """The merged template uses the first of these."""
    default_version: str
    description: str
    parameters: str
    resources: str
    sections: tuple[str, ...]
    """The sections whose entries are merged by name, in the order in which they are written out."""
    type: str
    properties: str
    metadata: str
    depends_on: str
    get_param: str
    get_resource: str
    get_attr: str

    @property
    def top_level_keys(self) -> frozenset[str]:
        return frozenset({*self.version_keys, self.description, *self.sections})


PARAMETER_GROUPS = "parameter_groups"

HOT = Dialect(
    name="HOT",
    version_keys=("heat_template_version",),
    default_version="2013-05-23",
    description="description",
    parameters="parameters",
    resources="resources",
    sections=("parameters", "mappings", "conditions", "resources", "outputs"),
    type="type",
    properties="properties",
    metadata="metadata",
    depends_on="depends_on",
    get_param="get_param",
    get_resource="get_resource",
    get_attr="get_attr",
)

CFN = Dialect(
    name="CloudFormation",
    version_keys=("HeatTemplateFormatVersion", "AWSTemplateFormatVersion"),
    default_version="2012-12-12",
    description="Description",
    parameters="Parameters",
    resources="Resources",
    sections=("Parameters", "Mappings", "Conditions", "Resources", "Outputs"),
    type="Type",
    properties="Properties",
    metadata="Metadata",
    depends_on="DependsOn",
    get_param="Ref",
    get_resource="Ref",
    get_attr="Fn::GetAtt",
)
