"""Collects a template, its environments and the files that they name into one request."""
