"""What the tables cannot say. A module is named after its dialect and loads on first use."""
