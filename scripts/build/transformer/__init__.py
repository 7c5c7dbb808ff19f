"""Trains the networks of the `transformer` profile."""
