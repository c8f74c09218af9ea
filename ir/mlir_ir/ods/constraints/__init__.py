"""Tests and words what tables declare. Every test says yes, no, or None for "cannot tell"."""
