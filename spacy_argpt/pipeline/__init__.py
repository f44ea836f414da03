"""The spaCy components, one file per factory."""
