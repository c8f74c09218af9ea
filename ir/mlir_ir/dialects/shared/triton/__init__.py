"""What the dialects of Triton share: their layouts, their types, and rules that several use."""
