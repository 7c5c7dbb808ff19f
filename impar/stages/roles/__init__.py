"""Explicit roles: the input's own, or those of the light or the neural labeller."""
