"""Write a trained pipeline as a directory that `pretrained` can name, load one, or identify one."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import spacy
from spacy import ty
from spacy.language import Language
from thinc.api import get_torch_default_device

from .. import __version__
from ..models.network import to_half
from ..runtime.onnx_backend import should_use_int8
from ..runtime.shim import NetworkShim, get_shim
from ..text.tokenization import limit_chunk_length
from ..weights import BUNDLED, ENCODER, get_weights_path, read_weights
from .base import EssayPipe
from .endpoints import ENDPOINT_SETTINGS

_GRAPH_STEPS = "argpt_spans", "argpt_components", "argpt_relations"
_ESSAY_STEPS = "argpt_screener", "argpt_scorer", "argpt_quality"
_DISCOURSE = "argpt_discourse"
_ORDER = (_DISCOURSE, *_GRAPH_STEPS, *_ESSAY_STEPS)
_COUNTER, _STANCE = "argpt_counter", "argpt_stance"
# The weights are hashed instead of their location, and the metrics affect no result.
_UNHASHED_SETTINGS = {"pretrained", "base", "stance", "scorer"}


def write_bundle(nlp: Language, directory: Path) -> None:
    """Write the adapters and the heads of `nlp` in float16, one safetensors file each.

    A new encoder removes the heads that `directory` had for the previous one.
    """
    files = {name: to_half(shim.to_bytes()) for name, shim in find_heads(nlp).items()}
    encoders = {to_half(shim.to_bytes()) for shim in find_encoders(nlp)}
    if files.keys() != {_STANCE}:
        if len(encoders) != 1:
            raise ValueError(
                "A bundle's heads must share one spacy-argpt encoder, but the pipes "
                f"{nlp.pipe_names} have {len(encoders)}."
            )
        if missing := [name for name in _GRAPH_STEPS if name not in files]:
            raise ValueError(f"A bundle needs the pipes {missing}, but there are {nlp.pipe_names}.")
        files[ENCODER] = encoders.pop()
        if files[ENCODER] != read_weights(str(directory), ENCODER):
            for name in _ESSAY_STEPS:
                get_weights_path(str(directory), name).unlink(missing_ok=True)
    directory.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        get_weights_path(str(directory), name).write_bytes(data)


def load_pipeline(
    model: str = BUNDLED, *, steps: Sequence[str] = (), counters: bool = False
) -> Language:
    """Load the bundled weights, a bundle's directory, or whatever `spacy.load` takes.

    The pipeline ends at the last of `steps`, which are factory names with or without "argpt_".
    If `counters` is True and `model` has no generator, the bundled one is added.
    """
    names = {_get_factory_name(step) for step in steps}
    counters = counters or _COUNTER in names
    last = max(names - {_COUNTER}, key=_ORDER.index, default=None)
    if get_weights_path(model, ENCODER).exists():
        nlp = spacy.blank("en")
        known = [_DISCOURSE, *(name for name in _ORDER if get_weights_path(model, name).exists())]
        _check_step(model, last, known)
        if last or not names:
            nlp.add_pipe(last or known[-1], config={"pretrained": model})
    else:
        nlp = spacy.load(model)
        limit_chunk_length(nlp)  # Loading the tokenizer has reset it.
        _check_step(model, last, list(nlp.pipe_factories.values()))
        later = _ORDER[_ORDER.index(last) + 1 :] if last else ()
        for name, factory in nlp.pipe_factories.items():
            if factory in later or (names and factory == _COUNTER and not counters):
                nlp.remove_pipe(name)
    if counters and _COUNTER not in nlp.pipe_factories.values():
        parts = {"pretrained": _COUNTER, "stance": _STANCE}
        own_weights = {
            key: model for key, name in parts.items() if get_weights_path(model, name).exists()
        }
        nlp.add_pipe(_COUNTER, config=own_weights)
    return nlp


def _get_factory_name(step: str) -> str:
    known = {name.removeprefix("argpt_"): name for name in (*_ORDER, _COUNTER)}
    if (name := step.lower().removeprefix("argpt_")) not in known:
        raise ValueError(f"There is no step {step!r}. The steps are {', '.join(known)}.")
    return known[name]


def _check_step(model: str, step: str | None, known: list[str]) -> None:
    if step and step not in known:
        raise ValueError(f"The model {model!r} has no {step}, only {', '.join(known)}.")


def describe_model(nlp: Language) -> str:
    """Return a short hash of everything that affects the results of `nlp`.

    That is the package version, the device and runtime, and the weights and settings of our pipes
    and of those that they listen to. Of an endpoint it covers the host and the model, not the key.
    """
    if not (pipes := find_pipes(nlp)):
        raise ValueError(f"This pipeline has no spacy-argpt component, only {nlp.pipe_names}.")
    runtime = __version__, nlp.lang, get_torch_default_device().type, should_use_int8()
    digest, names = hashlib.sha256(repr(runtime).encode()), {pipe.name for pipe in pipes}
    for name, pipe in nlp.pipeline:
        listeners = pipe.listening_components if isinstance(pipe, ty.ListenedToComponent) else ()
        if names & {name, *listeners}:
            config = nlp.config.interpolate()["components"][name]
            settings = {
                key: _describe_endpoint(value) if key in ENDPOINT_SETTINGS else value
                for key, value in config.items()
                if key not in _UNHASHED_SETTINGS
            }
            digest.update(json.dumps(settings, sort_keys=True).encode())
            digest.update(pipe.model.to_bytes())  # type: ignore[attr-defined]
    return digest.hexdigest()[:12]


def _describe_endpoint(setting: dict[str, Any] | None) -> tuple | None:
    if not setting:
        return None
    url = urlsplit(setting["url"])
    return url.hostname, url.port, setting["model"]


def find_pipes(nlp: Language) -> list[EssayPipe]:
    """Return the enabled pipes of `nlp` that run a stage."""
    return [pipe for _, pipe in nlp.pipeline if isinstance(pipe, EssayPipe)]


def find_heads(nlp: Language) -> dict[str, NetworkShim]:
    """Return each head that has weights. A pipe's own replaces the copy that another pipe holds."""
    pipes = find_pipes(nlp)
    stages = [stage for pipe in pipes for stage in pipe.steps]
    stages += [pipe.stage for pipe in pipes if pipe.steps]
    shims = [(stage.factory, get_shim(stage.model)) for stage in stages]
    return {factory: shim for factory, shim in shims if not shim.is_empty}


def find_encoders(nlp: Language) -> list[NetworkShim]:
    """Return the shim of each of our encoders in `nlp` that has weights."""
    shims = (pipe.bundle.encoder_shim for pipe in find_pipes(nlp))
    return [shim for shim in shims if shim and not shim.is_empty]
