"""The dashboard in a real browser. The tests of this folder share one browser and one server."""
