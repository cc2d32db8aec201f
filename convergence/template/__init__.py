"""The template language: loading with positions, parameters, environments and functions.

Values are plain JSON data. Parsed templates are shared between stacks, and so are the lists and
maps that evaluation returns: copy one before changing it.
"""
