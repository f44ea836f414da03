"""The systems of the two papers."""
