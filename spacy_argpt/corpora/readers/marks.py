"""Read tables of marks: a user's own essays, or marks for the essays of another corpus."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from spacy.language import Language
from spacy.training import Example

from ...hashing import assign_split
from ...inputs.columns import normalize_header
from ...rubric import BAD, CRITERIA, GOOD, UGLY, EssayScore, Rubric, get_minor_points
from ..essay import Corpus, Essay
from ..tables import Row, read_table

_SUMMARY_ROW_NAMES = "total", "sum", "mean", "average", "median"


def make_marks_reader(
    path: Path | None,
    split: str | None = None,
    text_column: str = "text",
    theme_column: str = "theme",
    component: str = "argpt_scorer",
) -> Callable[[Language], Iterator[Example]]:
    """Read a CSV file with a column for each minor criterion of the `component`'s rubric."""
    if path is None:
        raise ValueError("Name the table of marks, as with --paths.marks marks.csv.")
    if split not in ("train", "dev", None):
        raise ValueError(f"`split` must be train, dev or null, but got {split!r}.")
    return partial(_read_examples, Path(path), (text_column, theme_column), component, split)


def _read_examples(
    path: Path, columns: tuple[str, str], component: str, split: str | None, nlp: Language
) -> Iterator[Example]:
    rubric = nlp.get_pipe(component).stage.rubric  # type: ignore[attr-defined]
    for essay in read_marks(path, rubric, *columns).essays:
        if split in (None, essay.split):
            yield essay.to_example(nlp)


def read_marks(
    path: Path, rubric: Rubric = CRITERIA, text_column: str = "text", theme_column: str = "theme"
) -> Corpus:
    """Read one essay from each row. The columns `theme_column` and `quality` are optional."""
    corpus, text_column = Corpus(), normalize_header(text_column)
    for row in read_table(path, text_column, *map(normalize_header, get_minor_points(rubric))):
        if not (text := row[text_column].strip()):
            raise ValueError(f"{row.location} has marks but no text.")
        if normalize_header(text) in _SUMMARY_ROW_NAMES:
            corpus.notes.append(f"{row.location}: left out the row {text!r}, which is no essay.")
            continue
        if (quality := row.get("quality", "").strip().upper()) not in (GOOD, BAD, UGLY):
            quality = ""
        essay = Essay(
            row.location,
            assign_split(" ".join(text.split()), train=4, dev=1),
            text,
            theme=row.get(normalize_header(theme_column), "").strip() or None,
            score=_parse_score(row, rubric),
            quality=quality or None,
        )
        corpus.essays.append(essay)
    return corpus


def read_scores(path: Path) -> dict[str, EssayScore]:
    """Read marks on ArGPT's rubric, keyed by essay id."""
    rows = read_table(path, "id", *get_minor_points(CRITERIA))
    return {row["id"]: _parse_score(row, CRITERIA) for row in rows}


def add_model_scores(essays: list[Essay], scores: dict[str, EssayScore]) -> list[Essay]:
    """Set the model-labelled score of each essay whose id is in `scores`."""
    return [
        replace(e, score=scores[e.id], model_labelled=(*e.model_labelled, "marks"))
        if e.id in scores
        else e
        for e in essays
    ]


def _parse_score(row: Row, rubric: Rubric) -> EssayScore:
    marks = {name: row.get_number(normalize_header(name)) for name in get_minor_points(rubric)}
    try:
        return EssayScore.from_marks(marks, rubric)
    except ValueError as error:
        raise ValueError(f"{row.location}: {error}") from error
