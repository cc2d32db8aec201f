"""Other languages in, HOT out. The engine knows nothing of these packages."""
