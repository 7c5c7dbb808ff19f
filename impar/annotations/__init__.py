"""Reads gold annotations, targets and predictions."""
