"""The analysis stages, one module each."""
