"""Deterministic coreference: which mentions of a document stand for the same entity."""

from impar.analysis.entities.entity import Entity, Mention
from impar.analysis.entities.tracker import EntityTracker

__all__ = ["Entity", "EntityTracker", "Mention"]
