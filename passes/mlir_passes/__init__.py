"""Lowerings: operations in, text edits out."""
