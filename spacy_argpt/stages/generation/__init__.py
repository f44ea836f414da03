"""Counter-argument generation: planning, decoding and candidate filtering."""
