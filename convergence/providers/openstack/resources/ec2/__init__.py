"""Nova, Neutron and Cinder, in the terms of Amazon's EC2."""
