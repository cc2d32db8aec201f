"""How operations begin and end. All of this runs under the tree's lock."""
