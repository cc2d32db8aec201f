"""Pure decisions: what differs, what to do about it, and in which order."""
