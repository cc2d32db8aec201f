"""Plans held against `restricted_actions`: what is refused, and what is left alone."""
