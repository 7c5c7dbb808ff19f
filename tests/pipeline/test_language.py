import pytest

import impar
from impar.pipeline.language import is_foreign
from impar.stages.parse import load_pipeline

GERMAN = "Die Firma hat die Fabrik verkauft."


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        "DIE FIRMA HAT DAS WERK VERKAUFT UND IST ZUFRIEDEN.",
        "Il a vendu la maison.",
        "La empresa vendió su fábrica.",
        "Hij verkocht het huis.",
        "苹果公司在2019年收购了Harbor Foods。",
        "Компания продала завод.",
        "कंपनी ने कारखाना बेच दिया।",
    ],
)
def test_a_short_text_in_another_language(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "ok",
        "Juan de la Cruz met Ana de los Santos.",
        "JUAN DE LA CRUZ MET JOAQUÍN ERRÁZURIZ.",
        "van der Berg signed",
        "Los Angeles beat El Paso.",
        "kubectl rollout undo failed; etcd OOMKilled, kubelet cordoned",
        "pt c/o dyspnea, hx afib, tx w/ metoprolol, apixaban",
        "Smith et al. sequenced de novo mRNA.",
        "Nordvik sold 海港食品公司 to 北欧集团.",
        "Ask Иван Петров.",
    ],
)
def test_names_and_jargon_are_no_other_language(text):
    assert not is_foreign(text)


def test_only_the_foreign_one_of_many_texts_is_skipped(model, tmp_path):
    said = []
    texts = {"de": GERMAN, "en": "Dana sold it."}
    report = impar.resolve_text(texts, on_warning=said.append).write(tmp_path / "out.xml")
    assert (report.documents, report.skipped_documents, report.predicates) == (1, 1, 1)
    assert said == ["<de>: it does not look like English (document skipped)"]


def test_a_long_foreign_epigraph_does_not_cost_the_text(model):
    text = f"{GERMAN}\n\n" * 60 + "The board sold the old ferry to a museum.\n\n" * 80
    assert next(impar.resolve_text(text, events="sell").events()).lemma == "sell"


def test_the_component_finds_nothing_in_another_language(model):
    nlp = load_pipeline(model)
    component = nlp.create_pipe("impar")
    with pytest.warns(UserWarning, match="does not look like English"):
        doc = component(nlp(GERMAN))
    assert doc._.events == []
