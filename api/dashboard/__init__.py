"""The dashboard: static files that read /ops/v1."""
