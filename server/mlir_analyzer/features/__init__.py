"""Editor features as plain functions of a document."""
