"""Submission, signals, and the steps that tasks run: expand, apply, clean up, join."""
