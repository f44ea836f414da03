"""Model loading, inference backends, quantization and weights files."""
