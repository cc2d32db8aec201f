"""References, attributes and outputs, worked out from stored rows."""
