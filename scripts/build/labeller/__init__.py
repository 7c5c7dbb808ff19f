"""Builds the tables of the light role labeller."""
