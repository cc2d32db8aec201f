"""Moves live stacks out of Heat: its database in, our records out."""
