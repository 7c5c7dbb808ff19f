"""Finds implicit arguments: the participants of a predicate that its sentence leaves unsaid."""
