"""No profile may quietly get worse. These need no corpus and no parser. See reset.py."""

import re

from impar.resources import RESOURCES
from tests.accuracy.labelled_texts import floors, rates


def test_a_profile_stays_above_its_floor(bundled, tmp_path):
    for name, rate in rates(bundled, tmp_path).items():
        assert rate >= floors()[bundled][name], name


def test_the_floor_notices_a_ranker_without_its_path_and_link_features(tmp_path):
    whole = (RESOURCES / "profiles/default.yaml").read_text()
    maimed = tmp_path / "maimed.yaml"
    maimed.write_text(re.sub(r"(?m)^[-\d. ]+ (path|link):.*\n", "", whole))
    assert rates(maimed, tmp_path)["recall"] < floors()["default"]["recall"]
