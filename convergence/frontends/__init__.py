"""Front ends, which turn other languages into HOT. The engine does not import them."""
