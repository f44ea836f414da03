"""Analyse many essays, in this process or on Ray, with a checkpoint for resuming."""
