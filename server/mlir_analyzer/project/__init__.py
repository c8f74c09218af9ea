"""What a project adds to the analysis: its configuration, its dialects and its opt tool."""
