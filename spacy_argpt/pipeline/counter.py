"""The component class of `argpt_counter`."""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.tokens import Doc
from spacy.vocab import Vocab
from thinc.api import Model

from ..chat.client import ChatClient
from ..graph import Component, Counter
from ..runtime.shim import get_shim
from ..stages.counters import SearchConfig
from ..stages.relations import RelationStage
from ..stages.stance import StanceStage
from ..stages.state import EssayState
from ..weights import read_weights
from .architectures import build_stance_classifier
from .base import EssayPipe


class CounterPipe(EssayPipe):
    """Writes `doc._.counter_arguments`, best first. `stance` names the ranker's weights."""

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        search: SearchConfig,
        stance: str | None,
        chat: ChatClient | None,
        conclusion_weight: float,
        **settings: Any,
    ) -> None:
        super().__init__(vocab, model, name, **settings)
        self.stage.search, self.stage.chat = search, chat
        self.stage.conclusion_weight = conclusion_weight
        if stance:
            head = self.bundle.heads[StanceStage.factory] = build_stance_classifier()
            get_shim(head).from_bytes(read_weights(stance, StanceStage.factory))
            model.layers.append(head)
            self.stage.ranker = StanceStage(self.bundle)
            self.stages = {StanceStage.factory: self.stage.ranker} | self.stages

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        # The candidates of one Doc are the generator's batch, and they occupy every core.
        return super().pipe(stream, batch_size=1)

    def counter(
        self, doc: Doc, *, target: Component | None = None, conclusion: str | None = None
    ) -> list[Counter]:
        """Return counters that attack `target`, or oppose `conclusion`, without changing `doc`."""
        state = EssayState.from_doc(doc)
        self.annotate_states([state], RelationStage.factory)
        return self.stage.generate_counters(state, target, conclusion)
