"""The types of Neutron's service plug-ins, which a cloud may or may not run."""
