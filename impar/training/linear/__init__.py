"""Learns a profile's weights from labelled documents. It needs the `fit` extra."""

from impar.errors import missing_extra

try:
    from impar.training.linear.fitting import fit_linear
except ModuleNotFoundError as error:
    raise missing_extra("fitting a profile", "fit") from error

__all__ = ["fit_linear"]
