"""The pipe of `argpt_discourse`, whose head is part of the encoder's weights."""

from collections.abc import Iterable
from typing import Any

from spacy.tokens import Doc

from .base import EssayPipe, Prediction


class DiscoursePipe(EssayPipe):
    """Writes `doc._.discourse_elements` and `doc.spans["arg_discourse"]`."""

    def predict(self, docs: Iterable[Doc], **options: Any) -> list[Prediction]:
        if not self.bundle.has_task_heads:
            raise ValueError(
                f"{self.name!r} found no discourse head in pretrained={self.pretrained!r}. Set "
                "`pretrained` to 'bundled' or to a directory that `argpt distill` wrote."
            )
        return super().predict(docs, **options)
