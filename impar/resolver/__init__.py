"""Fills open roles from the discourse, a sentence at a time."""

from impar.resolver.records import Explanation, Instance, ResolvedSentence
from impar.resolver.stream import Profile, Resolver, resolve_document

__all__ = ["Explanation", "Instance", "Profile", "ResolvedSentence", "Resolver", "resolve_document"]
