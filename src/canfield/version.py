"""The number of this release. CITATION.cff repeats it, and a test compares the two."""

VERSION = "3.0.0"
