"""Servers and stand-ins that tests, chaos runs and benchmarks share."""
