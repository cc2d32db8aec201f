"""What the dashboard shows. Nothing here changes a stack."""
