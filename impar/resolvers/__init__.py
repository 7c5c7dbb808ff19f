"""Resolvers: each fills the open roles of a document's predicates in its own way."""
