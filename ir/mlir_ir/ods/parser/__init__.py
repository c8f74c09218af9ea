"""Readers for the text of one type, attribute or op."""
