"""Normalization, paragraphs, sentences and lexical statistics."""
