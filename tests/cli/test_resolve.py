"""The options and diagnostics of `impar resolve`."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from impar.cli import main
from tests.running import BAD_SENTENCE, on_terminal, resolve, sale, sold, story
from tests.sentences import conll2008, sentence

SELLER = "doc:1:1:0 sale A0 doc:0:0:0 doc:0:1:0"
GOODS = "doc:1:1:0 sale A1 doc:0:3:0 doc:0:4:0"


def reported(*arguments):
    result = resolve(*arguments)
    assert result.exit_code == 0
    return [each.get("lemma") for each in ElementTree.fromstring(result.stdout)]


def test_a_noun_takes_the_arguments_of_its_verb_and_stderr_stays_empty(doc):
    result = resolve(doc, "--format", "lines")
    assert {SELLER, GOODS} <= set(result.stdout.splitlines())
    assert (result.exit_code, result.stderr) == (0, "")


def test_stdin_gives_what_the_file_gives(doc):
    piped = resolve("-", stdin=f"# newdoc id = doc\n{story()}")
    assert piped.stdout == resolve(doc).stdout


@pytest.mark.parametrize(
    ("options", "lemmas"),
    [
        ("", ["sell", "sale", "please"]),
        ("--predicates nouns", ["sale"]),
        ("--predicates verbs", ["sell", "please"]),
        ("--lemma SALE,please", ["sale", "please"]),
        ("--lemma sale --lemma sell --predicates verbs", ["sell"]),
    ],
)
def test_filters_choose_what_is_reported(doc, options, lemmas):
    assert reported(doc, *options.split()) == lemmas


def test_a_predicate_that_is_filtered_out_still_feeds_the_store(doc):
    assert SELLER in resolve(doc, "-f", "lines", "--predicates", "nouns").stdout.splitlines()


def test_a_filter_that_leaves_nothing_warns(doc):
    assert "no predicate is left" in resolve(doc, "--lemma", "sales").stderr
    assert "--status" in resolve(doc, "--status", "requested").stderr


def test_targets_choose_instances_and_those_at_no_predicate_are_counted(doc):
    Path("targets.txt").write_text("doc:1:1:0 sale\ndoc:1:3:0 us\nother:0:0:0 loan\n")
    assert reported(doc, "--targets", "targets.txt") == ["sale"]
    assert "1 target matched no predicate" in resolve(doc, "--targets", "targets.txt").stderr


def write_trees(seller):
    Path("trees").mkdir()
    Path("trees/doc.mrg").write_text(
        f"( (S (NP (-NONE- *)) (NP-SBJ (DT The) (NN {seller}))"
        " (VP (VBD sold) (NP (JJ old) (NNS ships))) (. .)) )\n"
        "( (S (NP-SBJ (DT The) (NN sale)) (VP (VBD pleased) (NP (PRP us))) (. .)) )\n"
    )


def test_trees_give_pointers_that_count_traces_and_height(doc):
    write_trees("company")
    root = ElementTree.fromstring(resolve(doc, "--trees", "trees").stdout)
    assert root.get("pointers") == "terminals"
    assert [each.get("for_node") for each in root] == ["doc:0:3:0", "doc:1:1:0", "doc:1:2:0"]
    nodes = {each.get("value"): each.get("node") for each in root[1]}
    assert (nodes["Arg0"], nodes["Arg1"]) == ("doc:0:1:1", "doc:0:4:1")


def test_trees_of_other_words_are_an_error_that_names_both(doc):
    write_trees("navy")
    result = resolve(doc, "--trees", "trees")
    assert result.exit_code == 1
    assert "The company sold" in result.stderr
    assert "The navy sold" in result.stderr


def test_min_confidence_keeps_the_fillers_that_reach_it(doc):
    def confidences(threshold):
        arguments = ["resolve", str(doc), "-f", "jsonl", "--min-confidence", str(threshold)]
        lines = CliRunner().invoke(main, arguments).stdout.splitlines()
        return [json.loads(line)["confidence"] for line in lines]

    everything = confidences(0)
    middle = (min(everything) + max(everything)) / 2
    assert 0 < len(confidences(middle)) < len(everything)
    assert min(confidences(middle)) >= middle


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("doc.conll --min-confidence 0.5", "no confidence"),
        ("doc.conll --min-confidence nan", "nan"),
        ("doc.conll --resume", "--resume needs an output folder"),
        ("doc.conll --encoding no-such", "no-such"),
        ("doc.conll --trees nowhere", "nowhere"),
        ("doc.conll --targets nowhere", "nowhere"),
        ("doc.conll --tags nowhere", "nowhere"),
        ("doc.conll --profile nowhere", "nowhere"),
        ("doc.conll doc.conll", "both hold a document called 'doc'"),
        ("doc.conll --output=", "name is empty"),
        ("doc.conll -o out.xml.gz", "through gzip"),
        ("nowhere.conll", "nowhere.conll"),
    ],
)
def test_a_mistake_gets_one_line_and_no_output(doc, arguments, message):
    result = resolve(*arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("impar: error: ")
    assert result.stderr.count("\n") == 1
    assert message in result.stderr


def test_an_output_named_for_another_format_warns(doc):
    assert "--format html would match" in resolve(doc, "-f", "bnb", "-o", "page.html").stderr
    assert resolve(doc, "-o", "page.html", "--format", "html").stderr == ""


def test_encoding_names_the_input_and_the_output_is_utf8(doc):
    doc.write_text(story("café"), encoding="latin-1")
    assert "--encoding" in resolve(doc).stderr
    assert "The café".encode() in resolve(doc, "--encoding", "latin-1").stdout_bytes


def test_keep_going_skips_a_bad_sentence_and_keeps_the_numbering(doc):
    doc.write_text(conll2008(sold()) + BAD_SENTENCE + conll2008(sale()))
    assert resolve(doc).exit_code == 1
    result = resolve("doc.conll", "--keep-going", "-f", "lines")
    assert result.exit_code == 3
    assert "doc:2:1:0 sale A0 doc:0:0:0 doc:0:1:0" in result.stdout.splitlines()
    assert "doc.conll:9" in result.stderr
    assert "skipped 1 bad sentence" in result.stderr


@pytest.mark.parametrize("content", ["", conll2008(sentence("Yes/UH/0/ROOT"))])
def test_input_without_predicates_warns_even_when_quiet(doc, content):
    doc.write_text(content)
    result = resolve("doc.conll", "--quiet")
    assert result.exit_code == 0
    assert "warning: doc.conll: it has no predicates" in result.stderr


def test_unknown_rolesets_are_counted_and_warn_where_they_are_the_most(doc):
    foreign = conll2008(sentence("Er/PRP/2/SBJ verkauft/VBD/0/ROOT", "2 verkaufen.01 A0:1"))
    doc.write_text(story() + foreign)
    said = resolve(doc).stderr
    assert said == "impar: 1 predicate with an unknown roleset got no fillers (verkaufen.01)\n"
    assert resolve(doc, "--quiet").stderr == ""
    doc.write_text(story() + 4 * foreign)
    assert "most rolesets are unknown (4 of 7" in resolve(doc, "--quiet").stderr


def test_a_name_that_comes_twice_in_one_file_warns_once(doc):
    doc.write_text(3 * f"# newdoc id = twin\n{story()}")
    result = resolve(doc)
    assert result.exit_code == 0
    assert result.stderr.count("several documents are called 'twin'") == 1


@pytest.mark.parametrize(
    ("inventory", "roleset"), [("unified", "sell.01"), ("conll2008", "sale.01")]
)
def test_an_unlabelled_parse_is_labelled_in_the_inventory_and_says_so(doc, inventory, roleset):
    rows = [
        "1 The the DET DT _ 2 det _ _",
        "2 sale sale NOUN NN _ 0 root _ _",
        "3 of of ADP IN _ 4 case _ _",
        "4 ships ship NOUN NNS _ 2 nmod _ _",
    ]
    doc.write_text("\n".join(rows).replace(" ", "\t") + "\n\n")
    result = resolve(doc, "--inventory", inventory)
    assert ElementTree.fromstring(result.stdout)[0].get("roleset") == roleset
    assert "impar labelled them itself" in result.stderr


def test_the_summary_shows_on_a_terminal_unless_quiet(doc):
    fillers = len(resolve(doc, "-f", "lines").stdout.splitlines())
    assert on_terminal(doc) == f"impar: 1 document, 3 predicates, {fillers} fillers\r\n"
    assert on_terminal(doc, "--quiet") == ""


def test_a_fault_of_our_own_is_one_line_too(doc, monkeypatch):
    monkeypatch.setattr("impar.pipeline.job.assemble", lambda *_: 1 / 0)
    result = CliRunner().invoke(main, ["resolve", str(doc), "--profile", "paper"])
    assert result.exit_code == 70
    assert result.stderr.startswith("impar: internal error: ZeroDivisionError")
