"""Measure the product, and write the figures into the manual."""
