"""Builds the tables of the lexicon."""
