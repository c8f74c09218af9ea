"""Finds the dialects of a project, imports them, and sets up its configuration."""
