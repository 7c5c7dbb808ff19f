"""Compiles resources/transformer/layer.onnxtxt, so that users need no compiler."""

from onnx.parser import parse_model

from impar.resources import RESOURCES

COMPILED = RESOURCES / "transformer/layer.onnx"


def compiled() -> bytes:
    source = COMPILED.with_suffix(".onnxtxt").read_text("utf-8")
    return bytes(parse_model(source).SerializeToString())


if __name__ == "__main__":
    COMPILED.write_bytes(compiled())
