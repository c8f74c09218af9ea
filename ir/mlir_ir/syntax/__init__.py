"""The text of a document, its positions, and its segments."""
