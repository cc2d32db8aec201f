"""The engine as a library. Only `convergence.providers` is public."""
