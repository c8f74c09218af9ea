"""Names, dominance and symbols, and the document that keeps them current."""
