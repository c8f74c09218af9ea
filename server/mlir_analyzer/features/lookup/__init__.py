"""What stands at a place in a document, and what it refers to. The features build on this."""
