"""From what a profile found, which holds parse trees, to the plain records that are written."""

from impar.events.assembly import assemble

__all__ = ["assemble"]
