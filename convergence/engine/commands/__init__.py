"""What users ask for. This runs in the API, and ends in one transaction."""
