"""Turns TableGen definitions into dialect tables, for the bundled dialects and for users' own."""
