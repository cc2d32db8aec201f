"""The provider interface: the one public Python surface of Convergence.

A package adds resource types by pointing an entry point of the group `convergence.providers` at
a mapping from type names to `Provider` classes.
"""

from convergence.providers.abilities import (
    DecidesReplacement,
    DerivesAttributes,
    HandsOver,
    ImpliesDependencies,
    Received,
    Resize,
    ServesMetadata,
    Sibling,
    Snapshots,
    SurvivesFailure,
    Suspends,
    TakesSignals,
)
from convergence.providers.interface import (
    Context,
    Diff,
    Done,
    Failure,
    Observed,
    Pending,
    Provider,
    Record,
    Records,
    Replace,
    Resource,
    Step,
    Unanswered,
)
from convergence.providers.schema import (
    Attribute,
    Constraint,
    Immutable,
    Number,
    Properties,
    Text,
    Updatable,
)

__all__ = [
    "Attribute",
    "Constraint",
    "Context",
    "DecidesReplacement",
    "DerivesAttributes",
    "Diff",
    "Done",
    "Failure",
    "HandsOver",
    "Immutable",
    "ImpliesDependencies",
    "Number",
    "Observed",
    "Pending",
    "Properties",
    "Provider",
    "Received",
    "Record",
    "Records",
    "Replace",
    "Resize",
    "Resource",
    "ServesMetadata",
    "Sibling",
    "Snapshots",
    "Step",
    "SurvivesFailure",
    "Suspends",
    "TakesSignals",
    "Text",
    "Unanswered",
    "Updatable",
]
