"""Types, attributes, forms, values and operations."""
