"""Records what a lowering builds and replaces, and turns that into the smallest text edits."""
