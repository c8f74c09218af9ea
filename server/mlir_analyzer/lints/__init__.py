"""Warnings beyond the verifiers."""
