"""SQL is the only truth: tables, queries, group commit and migrations."""
