"""Fact checks against a mock endpoint."""

import json

import pytest

from spacy_argpt import EssayScore
from spacy_argpt.chat.client import ChatClient, ChatError
from spacy_argpt.rubric import CRITERIA, get_minor_points
from spacy_argpt.stages.facts import check_facts
from tests.mock_chat import serve_chat
from tests.samples import MARKED, make_essay

SCORE = EssayScore.from_marks(get_minor_points(CRITERIA) | {"true_or_plausible": 5}, margin=1)


@pytest.mark.parametrize(
    ("answers", "mark", "false_ids"),
    [
        ("true true true", 10, []),
        ("opinion opinion false", 9, [1]),
        ("false false true", 1, [0, 4]),
        ("unsure unsure false", 5, [1]),
    ],
)
def test_major_claims_determine_mark_range(answers, mark, false_ids):
    reply = json.dumps(dict(enumerate(answers.split(), 1)))
    with serve_chat("No idea.", '{"1": "perhaps"}', f"```json\n{reply}\n```") as (
        setting,
        requests,
    ):
        score, findings = check_facts(
            ChatClient(**setting), make_essay(MARKED[0]).graph, SCORE, CRITERIA
        )
    assert (score.major["truthfulness"], score.overall) == (mark, (30 + mark) / 4)
    assert [finding.components[0].id for finding in findings] == false_ids
    assert "bats" not in str(requests[0]["messages"])


def test_malformed_reply_raises_after_retries():
    with (
        serve_chat('{"1": "true"}') as (setting, requests),
        pytest.raises(ChatError, match="malformed"),
    ):
        check_facts(ChatClient(**setting), make_essay(MARKED[0]).graph, SCORE, CRITERIA)
    assert len(requests) == 3
