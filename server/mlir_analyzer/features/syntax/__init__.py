"""An op's syntax as a template, for its synopsis, its snippet and what may be typed next."""
