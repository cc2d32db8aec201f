"""Named questions and changes, so that no other package needs to know tables or SQL."""
