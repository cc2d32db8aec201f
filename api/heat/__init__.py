"""Heat's v1 API."""
