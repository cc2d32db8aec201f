"""The compiled model: a template, its parameters and environment, and the two bound together."""
