"""Read, generate, annotate and describe corpora."""
