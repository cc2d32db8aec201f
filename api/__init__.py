"""What users touch: the command line, the HTTP routes and the dashboard."""
