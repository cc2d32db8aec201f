"""Tells the message bus and webhooks what has happened, outside the stacks' own work."""
