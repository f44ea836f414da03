"""The bundled adapters and heads. `README.md` here is their model card."""

from pathlib import Path

#: The value of `pretrained` that names the weights in this directory.
BUNDLED = "bundled"
ENCODER = "argpt_encoder"


def get_weights_path(pretrained: str, part: str) -> Path:
    """Return the path of `part` in the bundled weights, or in the directory `pretrained`."""
    directory = Path(__file__).parent if pretrained == BUNDLED else Path(pretrained)
    return directory / f"{part}.safetensors"


def read_weights(pretrained: str, part: str) -> bytes:
    """Read that file, or return no bytes if it is missing: a saved pipeline has its own weights."""
    path = get_weights_path(pretrained, part)
    return path.read_bytes() if path.exists() else b""
