"""From text to nodes: reads YAML or JSON with positions, and compiles the function calls."""
