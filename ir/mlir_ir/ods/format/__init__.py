"""The interpreter of declarative assembly formats."""
