"""Amazon's Elastic Load Balancing."""
