"""How requests reach a cloud: login, HTTP, collections and the look-up of names."""
