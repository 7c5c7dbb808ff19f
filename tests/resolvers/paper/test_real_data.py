import pytest

import impar
from impar.annotations.files import read_gold
from impar.evaluation import score_fillers


@pytest.mark.slow
def test_the_paper_profile_reaches_the_published_level_on_the_ten_nouns(data):
    gold = read_gold(data / "wsj-labels/ten.gold.txt", data / "wsj-labels/ten.targets.txt")
    found = impar.resolve(data / "wsj-sample", profile="paper", on_warning=lambda _: None)
    assert score_fillers(found, gold, "given").f1 >= 45


@pytest.mark.parametrize("settings", [{"profile": "paper"}, {"min_confidence": 0.2}], ids=str)
def test_every_masc_document_resolves(data, settings, tmp_path):
    resolution = impar.resolve(data / "masc", **settings, on_warning=lambda _: None)
    report = resolution.write(tmp_path / "all.xml")
    assert (report.documents, report.failures) == (38, [])
    assert report.fillers > 500
