"""What a request would do, worked out by the functions of a run with nothing stored or made."""

from convergence.engine.preview.outcomes import Action, Outcome, RootPlan, StackPlan
from convergence.engine.preview.quotas import quota_warnings
from convergence.engine.preview.request import needs_a_plan, plan_members, plan_removal, plan_stack
from convergence.engine.preview.restrictions.repairs import (
    ResizeReview,
    review_repair,
    review_resize,
)

__all__ = [
    "Action",
    "Outcome",
    "ResizeReview",
    "RootPlan",
    "StackPlan",
    "needs_a_plan",
    "plan_members",
    "plan_removal",
    "plan_stack",
    "quota_warnings",
    "review_repair",
    "review_resize",
]
