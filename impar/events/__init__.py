"""From what a profile found, which holds parse trees, to the plain records that are written."""

from impar.events.assembly import assemble, layers_for

__all__ = ["assemble", "layers_for"]
