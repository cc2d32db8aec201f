"""Measurements of speed. `python -m benchmarks --help` says how to run them."""
