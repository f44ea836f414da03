from dataclasses import replace

import pytest

from spacy_argpt.rubric import CRITERIA, EssayScore, Quality, get_minor_points


def test_replace_marks_recomputes_sums_and_keeps_other_scores():
    score = EssayScore.from_marks(get_minor_points(CRITERIA), margin=1)
    score = replace(score, holistic=4.5, mark=14, scale=[5, 20])
    changed = score.replace_marks({"true_or_plausible": 2})
    assert (changed.overall, changed.interval, changed.major["truthfulness"]) == (8, (7, 9), 2)
    assert (changed.holistic, changed.mark, changed.scale) == (4.5, 14, (5, 20))


@pytest.mark.parametrize(("bad", "expected"), [(0.45, "GOOD"), (0.65, None)])
def test_runner_up_is_set_only_for_near_tie(bad, expected):
    assert Quality("BAD", {"GOOD": 0.85 - bad, "BAD": bad, "UGLY": 0.15}).runner_up == expected
