"""What a request would do, worked out by the functions of a run with nothing stored or made."""

from convergence.engine.preview.outcomes import Action, Outcome, StackPlan
from convergence.engine.preview.quotas import quota_warnings
from convergence.engine.preview.walk import plan_stack

__all__ = ["Action", "Outcome", "StackPlan", "plan_stack", "quota_warnings"]
