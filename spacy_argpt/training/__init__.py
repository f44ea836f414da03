"""Losses, augmenters, corruption and corpus streams."""
