"""Read stories, news, recipes and other texts that contain no argument."""

from dataclasses import replace
from pathlib import Path

from ...hashing import assign_split, hash_key
from ...jsonl import read_jsonl
from ...rubric import NOT_ARGUMENT
from ..essay import Corpus, Essay

# GUM's other genres, such as essays, speeches, letters and court transcripts, often argue.
_GENRES = {"story", "news", "recipe", "bio", "conversation", "fiction", "voyage", "whow"}


def read_prose(path: Path) -> Corpus:
    """Read the non-argumentative genres, flag them `not_argument` and split them 70/15/15 by id.

    Args:
        path: A JSONL file or a directory of .jsonl.gz files. A record has `id`, `text` and `genre`;
            only those of recipes.jsonl.gz have no `genre`.
    """
    corpus = Corpus()
    for file in sorted(path.glob("*.jsonl.gz")) if path.is_dir() else [path]:
        default_genre = "recipe" if file.name.startswith("recipes.") else None
        for _, record in read_jsonl(file, "id", "text"):
            if (genre := record.get("genre", default_genre)) in _GENRES:
                split = assign_split(record["id"], train=70, dev=15, test=15)
                metadata, text = {"genre": genre}, record["text"]
                essay = Essay(record["id"], split, text, flags=(NOT_ARGUMENT,), metadata=metadata)
                corpus.essays.append(essay)
    return corpus


def read_held_out_prose(path: Path) -> Corpus:
    """Read half of the dev split, which the encoder has not seen, to train the screener on."""
    essays = [e for e in read_prose(path).essays if e.split == "dev" and hash_key(e.text) % 2]
    return Corpus([replace(essay, split="train") for essay in essays])
