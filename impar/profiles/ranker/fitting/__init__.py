"""Learns a profile's weights from labelled documents. It needs the `fit` extra."""

from impar.errors import missing_extra

try:
    from impar.profiles.ranker.fitting.training import fit_profile
except ModuleNotFoundError as error:
    raise missing_extra("fitting a profile", "fit") from error

__all__ = ["fit_profile"]
