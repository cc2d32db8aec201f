"""Turns a TOSCA service template or CSAR into HOT.

This runs in the client only: it opens the files and URLs that a template names.
"""

from convergence.frontends.tosca.client import to_hot
from convergence.frontends.tosca.request import Hot
from convergence.frontends.tosca.source.detection import is_tosca

__all__ = ["Hot", "is_tosca", "to_hot"]
