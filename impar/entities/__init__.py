"""Deterministic coreference: which mentions of a document stand for the same entity."""

from impar.entities.records import Entity, Mention
from impar.entities.tracker import EntityTracker

__all__ = ["Entity", "EntityTracker", "Mention"]
