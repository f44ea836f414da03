"""Read the files that spacy-argpt writes as corpora."""

from dataclasses import replace
from pathlib import Path

import spacy
from spacy.tokens import DocBin

from ...export.rows import Row, has_predicted_relations, read_rows
from ...graph import ArgGraph
from ...inputs.columns import Columns
from ...rubric import EssayScore
from ..essay import SPLITS, UNKNOWN_GRAPH, Corpus, Essay
from ..generated import Generated, read_replies


def read_docs(path: Path) -> Corpus:
    """Read a `.spacy` file or all under a directory. The parent's name can set the split."""
    corpus, vocab = Corpus(), spacy.blank("en").vocab
    for file in sorted(path.rglob("*.spacy")) if path.is_dir() else [path]:
        split = file.parent.name if file.parent.name in SPLITS else "train"
        docs = DocBin().from_disk(file).get_docs(vocab)
        corpus.essays += [replace(Essay.from_doc(doc), split=split) for doc in docs]
    return corpus


def read_results(path: Path) -> Corpus:
    """Read the rows of `argpt analyze`, in which everything is model-labelled."""
    corpus = Corpus()
    for row in read_rows(path):
        if row["error"]:
            corpus.notes.append(f"{row['id']}: left out, as it failed: {row['error']}")
            continue
        theme = _get_theme(row)
        essay = Essay(
            row["id"],
            "train",
            row["text"],
            ArgGraph.from_dict(row["graph"]) if row["graph"] else UNKNOWN_GRAPH,
            linked=has_predicted_relations(row),
            model_labelled=("components", "relations", "marks"),
            theme=theme,
            group=theme,
            score=row["score"] and EssayScore(**row["score"]),
            quality=row["quality"] and row["quality"]["label"],
            flags=tuple(row["flags"] or ()),
        )
        corpus.essays.append(essay)
    return corpus


def _get_theme(row: Row) -> str | None:
    if "theme" in row:
        return row["theme"]
    # Release 0.3.1 stored the theme only as one of the input columns.
    headers = list(row["meta"])
    indices = Columns().find_indices("theme", headers)
    theme = str(row["meta"][headers[indices[0]]] or "") if indices else ""
    return theme if any(map(str.isalpha, theme)) else None


def read_generated(path: Path) -> Corpus:
    """Read the essays of `argpt corpus generate`, which have no annotation yet."""
    entries = read_replies(path, Generated)
    return Corpus([Essay(e.id, "train", e.text, theme=e.theme, group=e.theme) for e in entries])
