"""Torch modules and decoders, independent of spaCy and Thinc."""
