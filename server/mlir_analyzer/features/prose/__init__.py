"""The words that hover, completion and signature help share."""
