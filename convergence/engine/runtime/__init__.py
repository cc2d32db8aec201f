"""How a step commits, calls a provider and waits."""
