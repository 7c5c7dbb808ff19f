"""What is written, read back by the readers and the scorer."""

import json
import re

import pytest

import impar
from tests.running import BAD_SENTENCE, resolve, sale, story
from tests.sentences import conll2008

OURS = re.compile(r"# implicit_argument_\d+ = (.*)\n")

CONLLU = """\
# newdoc id = shop
# text = We've sold ships
1-2|We've|_|_|_|_|_|_|_|_|_|_
1|We|we|PRON|PRP|_|3|nsubj|_|_|_|ARG0
2|'ve|have|AUX|VBP|_|3|aux|_|_|_|_
3|sold|sell|VERB|VBN|_|0|root|_|_|sell.01|V
3.1|sold|sell|VERB|VBN|_|_|_|3:conj|_||
4|ships|ship|NOUN|NNS|_|3|obj|_|_|_|ARG1

# text = Sales
1|Sales|sale|NOUN|NNS|_|0|root|_|_|sell.01|V

""".replace("|", "\t")

# "ship-yard" is three tokens and one word.
HYPHENS = """\
1 ship-yard ship-yard NN NN ship ship NN 3 HMOD _ _
2 _ _ _ _ - - HYPH 1 HYPH _ _
3 _ _ _ _ yard yard NN 4 SBJ _ A0
4 sold sell VBD VBD sold sell VBD 0 ROOT sell.01 _

""".replace(" ", "\t")


@pytest.mark.parametrize("content", [story(), CONLLU, HYPHENS + conll2008(sale())])
def test_conll_adds_only_comments_and_a_second_run_changes_nothing(tmp_path, content):
    path = tmp_path / "doc.conll"
    path.write_text(content)
    once = resolve(path, "-f", "conll").stdout
    assert len(OURS.findall(once)) == len(resolve(path, "-f", "lines").stdout.splitlines()) > 0
    assert OURS.sub("", once) == content
    path.write_text(once)
    assert resolve(path, "-f", "conll").stdout == once


def test_a_cut_word_is_one_word_except_in_conll_whose_positions_are_rows():
    content = HYPHENS + conll2008(sale())

    def seller(output_format):
        written = resolve("-", "--lemma", "sale", "-f", output_format, stdin=content).stdout
        return json.loads(written[written.index("{") :].splitlines()[0])["filler"]

    assert seller("jsonl") == {"sentence": 0, "head": 0, "span": [0, 1], "text": "ship-yard"}
    assert seller("conll") == {"sentence": 0, "head": 2, "span": [0, 3], "text": "ship-yard"}


def test_joined_conll_keeps_its_documents_apart(tmp_path):
    paths = [tmp_path / "a b.conll", tmp_path / "c.conll"]
    for path in paths:
        path.write_text(f"{story(path.name[0])}# newdoc\n{story()}")
    joined = resolve(*paths, "-f", "conll").stdout
    assert resolve("-", stdin=joined).stdout == resolve(*paths).stdout


def test_conll_keeps_the_mark_of_a_document_whose_first_sentence_is_skipped():
    content = f"# newdoc id = a\n{story()}# newdoc id = b\n{BAD_SENTENCE}{story()}"
    written = resolve("-", "-f", "conll", "--keep-going", stdin=content).stdout
    assert re.findall("# newdoc id = (.*)", written) == ["a", "b"]
    assert resolve("-", stdin=written).stdout == resolve("-", "--keep-going", stdin=content).stdout


@pytest.mark.parametrize("name", ["doc", "a:1&<b>"])
@pytest.mark.parametrize("output_format", ["bnb", "lines", "jsonl"])
def test_the_scorer_reads_what_is_written(tmp_path, output_format, name):
    source, found, gold, targets = (tmp_path / f"{n}.data" for n in ("in", "found", "gold", "list"))
    source.write_text(f"# newdoc id = {name}\n{story()}")
    targets.write_text(f"{name}:1:1:0 sale\n")
    gold.write_text(
        f"{name}:1:1:0 sale A0 {name}:0:1:0 {name}:0:0:0 {name}:0:1:0\n"
        f"{name}:1:1:0 sale A1 {name}:0:4:0 {name}:0:4:0\n"
    )
    impar.resolve(source, profile="paper").write(found, format=output_format)
    score = impar.score(found, gold=gold, targets=targets, protocol="given")
    assert score.recall == pytest.approx(100 * (1 + 2 / 3) / 2)  # "old ships" for "ships"


def test_a_bare_mark_is_not_taken_for_the_name_doc(tmp_path):
    for name in ("doc", "other"):
        (tmp_path / f"{name}.conll").write_text(f"# newdoc\n{story()}")
    written = resolve(tmp_path, "--format", "conll").stdout
    assert re.findall("# newdoc id = (.*)", written) == ["doc", "other"]
