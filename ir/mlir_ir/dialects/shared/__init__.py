"""Syntax and rules that several dialects have in common."""
