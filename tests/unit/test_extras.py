import pytest
import typer

from spacy_argpt.cli.messages import handle_user_errors
from spacy_argpt.extras import MissingExtraError, require_extra


def test_missing_module_error_names_extra_and_module():
    pattern = r"'plot'.*absent_module.*\.\[plot\]"
    with pytest.raises(MissingExtraError, match=pattern), require_extra("plot"):
        import absent_module  # noqa: F401


def test_broken_installation_is_not_reported_as_missing():
    with pytest.raises(ImportError) as raised, require_extra("plot"):
        from json import absent_name  # noqa: F401
    assert not isinstance(raised.value, MissingExtraError)


def test_cli_prints_missing_extra_without_traceback(capsys):
    with pytest.raises(typer.Exit), handle_user_errors(), require_extra("ray"):
        import absent_module  # noqa: F401
    assert 'pip install ".[ray]"' in capsys.readouterr().err
