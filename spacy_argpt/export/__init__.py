"""Render result rows as HTML, terminal text, CSV and graph formats."""
