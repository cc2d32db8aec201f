"""Joins template fragments into one template, as TripleO's merge.py did."""

from convergence.frontends.merge.pipeline import Merged, Options, merge
from convergence.frontends.merge.scaling import Scale

__all__ = ["Merged", "Options", "Scale", "merge"]
