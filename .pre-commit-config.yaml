# The hooks run the tools of the active environment, so they use the same versions as .ci/run.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: ruff format --force-exclude
        language: system
        types: [python]
      - id: lint-imports
        name: import layers
        entry: lint-imports --no-cache
        language: system
        files: ^(spacy_argpt/.*\.py|pyproject\.toml)$
        pass_filenames: false
