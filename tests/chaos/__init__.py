"""Real processes under seeded faults: nothing may be lost, and nothing doubled."""
