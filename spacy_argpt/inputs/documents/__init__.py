"""Readers that extract the visible body text of a document, which is one essay."""
