"""Templates: loading with positions, parameters, environments, functions, diagnostics."""
