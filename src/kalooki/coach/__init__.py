"""Hints, and the review of a finished deal. Both judge from a seat's view alone."""
