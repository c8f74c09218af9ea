"""The parts of features that concern the directives of a lit test."""
