"""Doc extensions and their storage in span groups."""
