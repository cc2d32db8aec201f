"""Reads Heat's configuration and database into plain values. Nothing here writes."""
