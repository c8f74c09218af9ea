"""What the dialect tables say, and the parsers and printers that interpret them."""
