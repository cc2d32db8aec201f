"""Reads a service template, its imports and its inputs into a model of the topology."""
