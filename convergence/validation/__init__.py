"""Validates templates, parameters and properties.

The structural pass checks what is wrong for all parameter values. The strict pass also checks the
values of one stack.
"""

from convergence.validation.describe import describe
from convergence.validation.implied import dependencies
from convergence.validation.kinds import ignores_properties
from convergence.validation.parameters import check_immutable, check_parameters
from convergence.validation.properties import cloud_questions, parse_properties
from convergence.validation.report import Question, Report
from convergence.validation.stack import validate_nested
from convergence.validation.tree import sizes_below, validate_submission

__all__ = [
    "Question",
    "Report",
    "check_immutable",
    "check_parameters",
    "cloud_questions",
    "dependencies",
    "describe",
    "ignores_properties",
    "parse_properties",
    "sizes_below",
    "validate_nested",
    "validate_submission",
]
