"""One input's way from its source to its output."""
