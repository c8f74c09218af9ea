"""What is reported about a document, and what each code means."""
