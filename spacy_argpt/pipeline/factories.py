"""The component factories.

Every `spacy.blank()` on the machine imports this module through its entry points, so each factory
imports its implementation when it is called.
"""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from thinc.api import Model

from ..doc import graph_storage  # noqa: F401 (registers the Doc extensions)
from ..weights import BUNDLED

#: The judge of the bundled weights. The threshold was chosen on the corpus's dev essays.
BUNDLED_JUDGE = {
    "@misc": "spacy-argpt.ContradictionJudge.v1",
    "name": None,
    "checksum": None,
    "threshold": 5.5,
}
_ENCODER = {"@architectures": "spacy-argpt.Encoder.v1"}
_BASE = {"base": BUNDLED, "judge": BUNDLED_JUDGE}
_GRAPH = ["doc.spans", "doc._.arg_graph"]


def _register_factory(
    stage: str, head: str, assigns: list[str], weights: dict[str, Any], **defaults: Any
) -> Callable:
    config = {
        "model": {"@architectures": f"spacy-argpt.{head}.v1", "tok2vec": _ENCODER},
        "pretrained": BUNDLED,
        "scorer": {"@scorers": f"spacy-argpt.{stage}_scorer.v1"},
    }
    return Language.factory(
        f"argpt_{stage}",
        assigns=[*assigns, "doc._.ignored_passages"],
        default_config=config | defaults,
        default_score_weights=weights,
    )


def _get_f1_weights(prefix: str) -> dict[str, float | None]:
    return {f"{prefix}_f": 1.0, f"{prefix}_p": None, f"{prefix}_r": None}


def _create_pipe(
    factory: str, nlp: Language, name: str, model: Model, pipe_class: Any = None, **settings: Any
) -> TrainablePipe:
    from ..text.tokenization import limit_chunk_length
    from .base import EssayPipe
    from .endpoints import ENDPOINT_SETTINGS, create_chat_client

    limit_chunk_length(nlp)
    for key in settings.keys() & ENDPOINT_SETTINGS:
        settings[key] = create_chat_client(nlp, settings[key])
    return (pipe_class or EssayPipe)(nlp.vocab, model, name, factory=factory, **settings)


@Language.factory("argpt_encoder", default_config={"model": _ENCODER})
def make_encoder(nlp: Language, name: str, model: Model) -> TrainablePipe:
    from .encoder import SharedEncoder

    return SharedEncoder(nlp.vocab, model, name)


@_register_factory(
    "discourse",
    "",
    ["doc.spans", "doc._.discourse_elements"],
    {"arg_discourse_macro_f": 1.0},
    model=_ENCODER,
)
def make_discourse(
    nlp: Language, name: str, model: Model, pretrained: str, scorer: Callable | None
) -> TrainablePipe:
    from .discourse import DiscoursePipe

    settings = {"pretrained": pretrained, "scorer": scorer}
    return _create_pipe("argpt_discourse", nlp, name, model, DiscoursePipe, **settings)


@_register_factory("spans", "SpanHead", _GRAPH, _get_f1_weights("arg_spans"))
def make_spans(
    nlp: Language, name: str, model: Model, pretrained: str | None, scorer: Callable | None
) -> TrainablePipe:
    return _create_pipe("argpt_spans", nlp, name, model, pretrained=pretrained, scorer=scorer)


@_register_factory("components", "ComponentHead", _GRAPH, _get_f1_weights("spans_arg"))
def make_components(
    nlp: Language, name: str, model: Model, pretrained: str | None, scorer: Callable | None
) -> TrainablePipe:
    return _create_pipe("argpt_components", nlp, name, model, pretrained=pretrained, scorer=scorer)


@_register_factory(
    "relations", "RelationHead", _GRAPH, _get_f1_weights("arg_edges"), judge=BUNDLED_JUDGE
)
def make_relations(
    nlp: Language,
    name: str,
    model: Model,
    pretrained: str | None,
    judge: Callable | None,
    scorer: Callable | None,
) -> TrainablePipe:
    settings = {"pretrained": pretrained, "judge": judge, "scorer": scorer}
    return _create_pipe("argpt_relations", nlp, name, model, **settings)


@_register_factory(
    "screener", "ScreenHead", [*_GRAPH, "doc._.essay_flags"], {"essay_flags_f": 1.0}, **_BASE
)
def make_screener(
    nlp: Language,
    name: str,
    model: Model,
    pretrained: str | None,
    base: str | None,
    judge: Callable | None,
    scorer: Callable | None,
) -> TrainablePipe:
    settings = {"pretrained": pretrained, "base": base, "judge": judge, "scorer": scorer}
    return _create_pipe("argpt_screener", nlp, name, model, **settings)


@_register_factory(
    "scorer",
    "ScoreHead",
    ["doc._.arg_graph", "doc._.essay_flags", "doc._.essay_score", "doc._.essay_feedback"],
    {"essay_qwk": 1.0, "essay_mse": 0.0, "essay_coverage": 0.0},
    **_BASE,
    facts=None,
)
def make_scorer(
    nlp: Language,
    name: str,
    model: Model,
    pretrained: str | None,
    base: str | None,
    judge: Callable | None,
    facts: Any,
    scorer: Callable | None,
) -> TrainablePipe:
    settings = {"pretrained": pretrained, "base": base, "judge": judge, "scorer": scorer}
    return _create_pipe("argpt_scorer", nlp, name, model, facts=facts, **settings)


@_register_factory(
    "quality",
    "QualityHead",
    ["doc.cats", "doc._.arg_quality"],
    {"arg_quality_macro_f": 1.0},
    **_BASE,
    facts=None,
)
def make_quality(
    nlp: Language,
    name: str,
    model: Model,
    pretrained: str | None,
    base: str | None,
    judge: Callable | None,
    facts: Any,
    scorer: Callable | None,
) -> TrainablePipe:
    from .quality import QualityPipe

    settings = {"pretrained": pretrained, "base": base, "judge": judge, "scorer": scorer}
    return _create_pipe("argpt_quality", nlp, name, model, QualityPipe, facts=facts, **settings)


@_register_factory(
    "stance",
    "StanceClassifier",
    ["doc._.counter_arguments"],
    {"arg_stance_macro_f": 1.0},
    model={"@architectures": "spacy-argpt.StanceClassifier.v1"},
)
def make_stance(
    nlp: Language, name: str, model: Model, pretrained: str | None, scorer: Callable | None
) -> TrainablePipe:
    return _create_pipe("argpt_stance", nlp, name, model, pretrained=pretrained, scorer=scorer)


@_register_factory(
    "counter",
    "Generator",
    ["doc._.arg_graph", "doc._.essay_flags", "doc._.counter_arguments"],
    {"arg_counter_stance": 1.0},
    **_BASE,
    **{"candidates": 6, "concepts": 1, "titles": None, "use_graph": True, "targets": 3},
    **{"seed": 0, "temperature": 0.6, "top_p": 0.95, "top_k": 50},
    **{"stance": BUNDLED, "chat": None, "conclusion_weight": 0.5},
)
def make_counter(
    nlp: Language,
    name: str,
    model: Model,
    pretrained: str | None,
    base: str | None,
    judge: Callable | None,
    stance: str | None,
    chat: Any,
    candidates: int,
    concepts: int,
    titles: str | None,
    use_graph: bool,
    targets: int,
    seed: int,
    temperature: float,
    top_p: float,
    top_k: int,
    conclusion_weight: float,
    scorer: Callable | None,
) -> TrainablePipe:
    from ..stages.counters import SearchConfig
    from ..stages.generation.sampler import Sampling
    from .counter import CounterPipe

    sampling = Sampling(temperature, top_p, top_k)
    search = SearchConfig(candidates, concepts, titles, use_graph, targets, seed, sampling)
    settings: dict[str, Any]
    settings = {"pretrained": pretrained, "base": base, "judge": judge, "scorer": scorer}
    settings |= {"stance": stance, "chat": chat, "conclusion_weight": conclusion_weight}
    return _create_pipe("argpt_counter", nlp, name, model, CounterPipe, search=search, **settings)
