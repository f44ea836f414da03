import hashlib
import re
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import srsly
from typer.testing import CliRunner

from spacy_argpt.cli.corpus import app
from spacy_argpt.corpora.fetch import Source, fetch_source
from tests.samples import FIXTURES, ROOT

EMPTY_BLOB = "git:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391"


@pytest.fixture(scope="module")
def base_url(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.make_archive(site / "all", "zip", FIXTURES / "microtexts")
    (site / "empty.csv").touch()
    (site / "text.zip").write_text("Rate limit exceeded")
    for name in "login.zip", "login.csv":
        (site / name).write_text("\n<!DOCTYPE html><title>Sign in</title>")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_archive_members_are_extracted(base_url, tmp_path):
    expected = (FIXTURES / "microtexts/corpus/en/micro_x01.xml").read_bytes()
    files = {"en/*.xml": f"sha256:{hashlib.sha256(expected).hexdigest()}"}
    fetch_source(Source("m", f"{base_url}/all.zip", files), tmp_path)
    assert (tmp_path / "m/en/micro_x01.xml").read_bytes() == expected


def test_existing_files_are_verified(base_url, tmp_path):
    fetch_source(source := Source("e", base_url, {"empty.csv": EMPTY_BLOB}), tmp_path)
    (tmp_path / "e" / "empty.csv").write_text("changed")
    with pytest.raises(ValueError, match="checksum"):
        fetch_source(source, tmp_path)


@pytest.mark.parametrize(
    ("archive", "name", "message"),
    [
        ("", "missing.csv", "404"),
        ("", "text.zip", "checksum"),
        ("", "login.csv", "HTML page"),
        ("/login.zip", "a.csv", "HTML page"),
        ("/text.zip", "a.csv", "not return a zip"),
        ("/all.zip", "a.csv", "Expected the files"),
    ],
)
def test_failed_download_writes_nothing(base_url, tmp_path, archive, name, message):
    with pytest.raises((OSError, ValueError), match=message):
        fetch_source(Source("x", base_url + archive, {name: EMPTY_BLOB}), tmp_path)
    assert not any(tmp_path.iterdir())


def test_missing_source_fails_unless_skipped(tmp_path):
    sources = {name: {"directory": name, "files": {"*.csv": None}} for name in "ab"}
    srsly.write_yaml(project := tmp_path / "project.yml", {"vars": {"sources": sources}})
    (tmp_path / "my data/a").mkdir(parents=True)
    (tmp_path / "my data/a/x.csv").touch()
    args = ["fetch", str(project), f"--local={tmp_path / 'my'}", "data"]
    result = CliRunner().invoke(app, [*args, "--skip="])
    assert result.exit_code == 1 and "--vars.skip b" in result.stderr
    assert CliRunner().invoke(app, [*args, "--skip=b"]).exit_code == 0
    assert "got ['c']" in CliRunner().invoke(app, [*args, "--skip=b,c"]).stderr


def test_convert_fails_on_missing_corpus_unless_skipped(tmp_path):
    args = ["convert", "aae2", str(tmp_path / "missing"), str(tmp_path)]
    assert "does not exist" in CliRunner().invoke(app, [*args, "--skip=asap"]).stderr
    assert CliRunner().invoke(app, [*args, "--skip=asap,aae2"]).exit_code == 0


def test_project_commands_have_no_quotes_and_name_known_sources():
    project = srsly.read_yaml(ROOT / "project.yml")
    script = "\n".join(line for command in project["commands"] for line in command["script"])
    assert not {"'", '"'} & set(script)
    names = ",".join(re.findall(r"--only=(\S+)", script)).split(",")
    assert set(names) <= project["vars"]["sources"].keys()
