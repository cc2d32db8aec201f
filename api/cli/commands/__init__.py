"""Declares the commands and their flags. Each imports its implementation only when it runs."""
