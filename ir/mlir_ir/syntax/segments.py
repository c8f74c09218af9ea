"""The stretches of text that the grammar finds."""


class Segment:
    pass
