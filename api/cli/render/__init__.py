"""Formats replies, plans and diagnostics for a terminal."""
