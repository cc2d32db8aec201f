"""Turns a TOSCA service template or CSAR into HOT.

This runs in the client only: it opens the files and URLs that a template names.
"""

from convergence.frontends.tosca.client import Hot, is_tosca, to_hot

__all__ = ["Hot", "is_tosca", "to_hot"]
