"""Texts and helpers that several test modules use."""

import subprocess
import sys
from pathlib import Path

from spacy.training import Example

from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.readers.markup import parse_marked

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
ESSAY = (ROOT / "examples" / "essay.txt").read_text(encoding="utf-8")

MARKED = [
    "I think {M1: the park needs lamps}, because {P1 +M1: people walk home through it at night}.\n"
    "Granted, {P2 -M1: lamps disturb the bats}. But {P3 -P2: red light leaves them in peace}.\n"
    "So {M2 +M1: the paths should be lit}.",
    "Hello all. {P1 +M1: Soup is cheap} and {P2 +M1: it warms you up}. {P3: My aunt keeps geese}. "
    "Therefore {M1: the canteen should serve soup}.",
    "{M1: Chess is a sport}, since {P1 +M1 -M2: players train for years}.\n"
    "In the end, {M2 -M1: chess is only a pastime}.",
]


def make_essay(body, **fields):
    """Build an Essay from `body`, which is in the corpus markup."""
    marked = parse_marked(f"theme: none\n---\n{body}")
    return Essay("sample", "train", marked.text, marked.graph, **fields)


def make_examples(nlp, bodies=MARKED, **fields):
    """Build one training Example for each marked-up text in `bodies`."""
    essays = [make_essay(body, **fields) for body in bodies]
    return [Example(nlp.make_doc(e.text), e.to_doc(nlp)) for e in essays]


def get_graph_structure(graph):
    """Return the components and edges without scores or offsets, with whitespace normalised."""
    names = {c: (" ".join(c.text.split()), c.label) for c in graph.components}
    edges = {(names[r.source], r.label, names[r.target]) for r in graph.relations}
    return list(names.values()), edges


def run_python(*args, check=True, **options):
    """Run a new interpreter with `args`. With `check`, assert that it exits with status 0."""
    command = [sys.executable, *map(str, args)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result
