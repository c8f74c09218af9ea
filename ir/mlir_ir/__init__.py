"""Text in; operations and findings out."""
