"""Moving through a document or a workspace, and renaming."""
