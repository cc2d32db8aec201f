"""What a task runs: expand, apply, clean up, visit and join."""
