"""Download and quantize ahead of time what a pipeline would load at its first text."""

from dataclasses import replace
from tempfile import TemporaryFile

from spacy.language import Language

from ..runtime.cache import get_cache_directory
from ..runtime.nli import ContradictionJudge
from ..runtime.onnx_backend import OnnxBackend, is_x86
from ..runtime.topic_encoder import load_topic_encoder
from .bundle import find_encoders, find_heads, find_pipes


def prepare_pipeline(nlp: Language) -> None:
    """Download the models of `nlp`, and build their int8 forms for x86 with and without VNNI."""
    get_cache_directory().mkdir(parents=True, exist_ok=True)
    # Fail early: files that are built for a read-only cache are not kept.
    TemporaryFile(dir=get_cache_directory()).close()
    models = [shim.network for shim in (*find_encoders(nlp), *find_heads(nlp).values())]
    for bundle in (pipe.bundle for pipe in find_pipes(nlp)):
        if isinstance(bundle.judge, ContradictionJudge):
            models.append(bundle.judge.load_classifier(bundle))
        if "argpt_scorer" in bundle.heads and not bundle.has_task_heads:
            load_topic_encoder()
    for backend in {getattr(model, "backend", None) for model in models}:
        if isinstance(backend, OnnxBackend) and is_x86():
            # An image is often built on another processor than it runs on.
            OnnxBackend(replace(backend.quantization, unsigned=not backend.quantization.unsigned))
