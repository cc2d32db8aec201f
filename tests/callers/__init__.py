"""Other projects' own programs, unmodified, against a server. `make test-callers` runs them."""
