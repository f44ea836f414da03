"""Metrics for training and for reports."""
