"""The functions that compute a value from their arguments alone."""
