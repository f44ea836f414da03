import re
from itertools import chain
from pathlib import Path

from setuptools import find_packages, setup

ROOT = Path(__file__).parent
# The package is read as text, because its dependencies are absent at build time.
INIT_SOURCE = (ROOT / "spacy_argpt/__init__.py").read_text(encoding="utf-8")
EXTRAS = {
    "llm": ["openai>=3.77"],
    "parquet": ["pyarrow>=27"],
    "plot": ["matplotlib>=3.9"],
    "ray": ["ray[data]>=2.61"],
    "transformers": ["spacy-transformers>=2.0.3,<3"],
}
DEVELOPMENT_TOOLS = [
    "arguebuf>=2.7",
    "build",
    "hypothesis",
    "import-linter>=2.18",
    "jsonschema",
    "mypy",
    "playwright",
    "pre-commit",
    "pybrat",
    "pydot",
    "pypdf",
    "pytest",
    "pytest-xdist",
    "python-docx",
    "reportlab",
    "ruff",
    "sacrebleu",
    "types-networkx",
    "types-requests",
]
FACTORIES = (
    "encoder",
    "discourse",
    "spans",
    "components",
    "relations",
    "screener",
    "scorer",
    "quality",
    "stance",
    "counter",
)
ARCHITECTURES = {
    "pipeline": {
        "Encoder": "encoder",
        "EncoderListener": "listener",
        "SpanHead": "span_head",
        "ComponentHead": "component_head",
        "RelationHead": "relation_head",
        "ScreenHead": "screen_head",
        "ScoreHead": "score_head",
        "QualityHead": "quality_head",
        "Generator": "generator",
        "StanceClassifier": "stance_classifier",
    },
    "baselines": {
        "Tagger": "tagger",
        "ComponentClassifier": "component_classifier",
        "RelationClassifier": "relation_classifier",
        "Regressor": "regressor",
        "VerdictClassifier": "verdict_classifier",
    },
}

setup(
    name="spacy-argpt",
    version=re.findall(r'^__version__ = "(.+)"$', INIT_SOURCE, re.MULTILINE)[0],
    description="Argument graphs, scores and counters for essays, as spaCy pipeline components",
    long_description=(ROOT / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    python_requires=">=3.11",
    packages=find_packages(include=["spacy_argpt*"]),
    package_data={
        "spacy_argpt": ["py.typed", "weights/**/*", "runtime/*.txt", "export/templates/*"]
    },
    install_requires=[
        "beautifulsoup4>=4.15",
        "cssselect2>=0.10",
        "filelock>=3.20",
        "huggingface-hub>=2.9",
        "jinja2>=3.1",
        "lxml>=5.4",
        "markdown-it-py>=4",
        "mdit-py-plugins>=0.7",
        "networkx>=3.4",
        "numpy>=2",
        "onnx>=1.22",
        "onnxruntime>=1.32",
        "onnxscript>=0.7.2",
        "openpyxl>=3.1.5,<3.2",
        "platformdirs>=4",
        "pypdfium2>=5.16",
        "pyspellchecker>=0.9",
        "requests>=2.32",
        "rich>=14",
        "safetensors>=0.8",
        "scipy>=1.13",
        "spacy>=3.8.21,<3.9",
        "srsly>=2.5.3",
        "striprtf>=0.0.35",
        "thinc>=10,<11",
        "tinycss2>=1.5",
        "tokenizers>=0.22",
        "torch>=2.13",
        "transformers>=5.27,<6",
        "typer>=0.35",
    ],
    extras_require={
        **EXTRAS,
        "gpu": ["cupy-cuda13x"],
        "dev": sorted({*DEVELOPMENT_TOOLS, *chain.from_iterable(EXTRAS.values())}),
    },
    entry_points={
        "console_scripts": ["argpt = spacy_argpt.cli:app"],
        "spacy_factories": [
            f"argpt_{name} = spacy_argpt.pipeline.factories:make_{name}" for name in FACTORIES
        ],
        "thinc_schedules": [
            "spacy-argpt.warmup_linear.v1 = spacy_argpt.training.schedules:make_warmup_linear",
        ],
        "spacy_architectures": [
            f"spacy-argpt.{name}.v1 = spacy_argpt.{package}.architectures:build_{function}"
            for package, functions in ARCHITECTURES.items()
            for name, function in functions.items()
        ],
        "spacy_scorers": [
            f"spacy-argpt.{name}_scorer.v1 = spacy_argpt.metrics.scorers:make_{name}_scorer"
            for name in FACTORIES
            if name != "encoder"
        ],
        "spacy_span_getters": [
            "spacy-argpt.piece_spans.v1 = spacy_argpt.text.windows:make_piece_spans",
        ],
        "spacy_readers": [
            "spacy-argpt.ShuffledCorpus.v1 = spacy_argpt.training.streams:make_shuffled_corpus",
            "spacy-argpt.DamagedCorpus.v1 = spacy_argpt.training.streams:make_damaged_corpus",
            "spacy-argpt.Parts.v1 = spacy_argpt.training.streams:make_parts_reader",
            "spacy-argpt.Marks.v1 = spacy_argpt.corpora.readers.marks:make_marks_reader",
            "spacy-argpt.Counters.v1 = spacy_argpt.corpora.readers.counters:make_counters_reader",
            "spacy-argpt.StancePairs.v1 = spacy_argpt.corpora.readers.stance:make_stance_reader",
        ],
        "spacy_misc": [
            "spacy-argpt.ContradictionJudge.v1 = spacy_argpt.runtime.nli:ContradictionJudge",
            "spacy-argpt.Seq2SeqGenerator.v1 = spacy_argpt.baselines.alshomary:Seq2SeqGenerator",
        ],
        "spacy_augmenters": [
            "spacy-argpt.augmenter.v1 = spacy_argpt.training.augmenters:make_augmenter",
        ],
    },
)
