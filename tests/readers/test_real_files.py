"""The outcome of each file that a real tool wrote."""

import re

import pytest

from impar.documents import InputLines, SemanticTags
from impar.errors import ImparError
from tests.readers.files import is_unlabelled, propositions_of, sentences_of
from tests.readers.span_roles.story import spans_of


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("dkpro_writer.conll08", 2),
        ("gen_mate_srl.conll09", 36),
        ("gen_mate_srl_stdout.txt", 108),
        ("icarus.conll09", 10),
        ("up1_de_excerpt.conllu", 20),
        ("up1_en_ewt_excerpt.conllu", 24),
        ("gen_mate_parser_only.conll09", 12),
        ("GUM_news_iodine.conllu", 41),
    ],
)
def test_a_sample_is_read(samples, name, count):
    sentences = sentences_of(samples / name)
    rolesets = re.findall(r"\t([^\t\n]+\.(?:\d\d|LV))\t", (samples / name).read_text("utf-8"))
    rolesets = [roleset for roleset in rolesets if re.search("[^0-9.]", roleset)]
    assert len(sentences) == count
    assert [
        p.roleset for sentence in sentences for p in sentence.input_roles.predicates
    ] == rolesets
    assert {is_unlabelled(sentence) for sentence in sentences} == {not rolesets}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("up2_ja_excerpt.conllup", "stand-off Universal Propositions 2.0"),
        ("gen_sst_bitag.tags", "SuperSenseTagger"),
        ("gen_sst_multitag.cols", "SuperSenseTagger"),
        ("gen_sst_multitag_line.rows", "SuperSenseTagger"),
    ],
)
def test_a_sample_is_refused_by_name(samples, name, cause):
    with pytest.raises(ImparError, match=cause):
        sentences_of(samples / name)


def test_the_stream_of_mate_tools_reads_as_its_rows_alone(samples, files):
    path = samples / "gen_mate_srl_stdout.txt"
    lines = path.read_text("utf-8").replace("Processing sentence 100\n", "").split("\n")
    rows = "\n".join(line for line in lines if re.match(r"\d+\t|$", line))
    assert sentences_of(path, keep_lines=True) == files.sentences(rows, keep_lines=True)


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("gen_sst_bitag.tags", "noun.person"),
        ("gen_sst_multitag.cols", "E:PERSON"),
        ("gen_sst_multitag_line.rows", "E:PERSON"),
    ],
)
def test_the_tagger_s_output_aligns(data, samples, name, tag):
    second = sentences_of(data / "masc/Article247_66.conll", tags=samples / name)[1]
    assert second[SemanticTags].tags[second.forms.index("Clinton")] == tag


def test_the_corpora_are_read_whole(data):
    paths = [*data.glob("masc/*.conll"), *data.glob("wsj-sample/*.conll")]
    assert len(paths) == 237
    for path in paths:
        rows = [line for line in path.read_text("utf-8").split("\n") if line]
        sentences = sentences_of(path, keep_lines=True)
        assert [line for sentence in sentences for line in sentence[InputLines].lines] == rows
    assert not any(is_unlabelled(sentence) for sentence in sentences_of(data / "ewt/dev.conllu.gz"))
    assert all(is_unlabelled(sentence) for sentence in sentences_of(data / "gum/dev.conllu.gz"))


@pytest.mark.parametrize(
    ("name", "sentences", "frames"),
    [
        ("spans/allennlp_mnli.jsonl", 9, None),
        ("spans/transformer_srl.jsonl", 1, 4),
        ("spans/hanlp_zh.json", 1, 2),
        ("spans/litbank_excerpt.conll", 3, 0),
        ("dkpro.conll12", 4, None),
    ],
)
def test_a_sample_with_spans_is_read(samples, name, sentences, frames):
    found = sentences_of(samples / name)
    assert len(found) == sentences
    text = (samples / name).read_text()
    expected = text.count('"verb"') + text.count("(V*") if frames is None else frames
    assert sum(len(propositions_of(sentence)) for sentence in found) == expected


@pytest.mark.parametrize(
    "name",
    [
        "made_ewt.props",
        "made_ewt.v4_gold_conll",
        "propbank_ewt.gold_conll",
        "made_ewt_standoff.conllup",
    ],
)
def test_the_same_spans_in_another_format_read_alike(samples, name):
    def content(path):
        return [(each.forms, spans_of(each)) for each in sentences_of(samples / "spans" / path)]

    assert content(name) == content("made_ewt_merged.conllup")
