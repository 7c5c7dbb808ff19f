"""One story in each format that marks spans."""

import json

from impar.documents import Span
from tests.readers.files import is_unlabelled, propositions_of

WORDS = [
    ["The", "council", "sold", "the", "old", "ferry", "to", "a", "museum", "."],
    ["The", "sale", "angered", "residents", "."],
]
TAGS = [
    ["DT", "NN", "VBD", "DT", "JJ", "NN", "IN", "DT", "NN", "."],
    ["DT", "NN", "VBD", "NNS", "."],
]
LEMMAS = [
    ["the", "council", "sell", "the", "old", "ferry", "to", "a", "museum", "."],
    ["the", "sale", "anger", "resident", "."],
]
HEADS = [[2, 3, 0, 6, 6, 3, 9, 9, 3, 3], [2, 3, 0, 3, 3]]
LABELS = [
    ["det", "nsubj", "root", "det", "amod", "obj", "case", "det", "obl", "punct"],
    ["det", "nsubj", "root", "obj", "punct"],
]
# Each sentence's one predicate is its third word.
SPANS = [
    [Span("A0", 0, 2), Span("A1", 3, 6), Span("A2", 6, 9)],
    [Span("A0", 0, 2), Span("A1", 3, 4)],
]
BIO = [
    ["B-ARG0", "I-ARG0", "B-V", "B-ARG1", "I-ARG1", "I-ARG1", "B-ARG2", "I-ARG2", "I-ARG2", "O"],
    ["B-ARG0", "I-ARG0", "B-V", "B-ARG1", "O"],
]
BRACKETS = [
    ["(A0*", "*)", "(V*)", "(A1*", "*", "*)", "(A2*", "*", "*)", "*"],
    ["(A0*", "*)", "(V*)", "(A1*)", "*"],
]
COREFERENCE = [
    ["(1", "1)", "-", "(2", "-", "2)", "-", "(3", "3)", "-"],
    ["-", "-", "-", "(4)", "-"],
]


def rows(*columns, separator="  "):
    """A column has a list for each sentence, or is a function of the sentence and the token."""
    lines = []
    for sentence, words in enumerate(WORDS):
        for token in range(len(words)):
            cells = (c(sentence, token) if callable(c) else c[sentence][token] for c in columns)
            lines.append(separator.join(map(str, cells)))
        lines.append("")
    return "\n".join(lines) + "\n"


def always(cell):
    return lambda sentence, token: cell


def at_predicate(cell, blank="-"):
    return lambda sentence, token: cell.format(LEMMAS[sentence][2]) if token == 2 else blank


def ids(sentence, token):
    return token + 1


def word_numbers(sentence, token):
    return token


def parse_bits(sentence, token):
    return "(TOP*" if token == 0 else "*)" if token == len(WORDS[sentence]) - 1 else "*"


PREDICTIONS = [
    {"verbs": [{"verb": words[2], "description": "{'} [", "tags": tags}], "words": words}
    for words, tags in zip(WORDS, BIO, strict=True)
]
ALLENNLP = "".join(json.dumps(prediction) + "\n" for prediction in PREDICTIONS)


def frame(words, spans):
    items = [(role.replace("A", "ARG"), start, end) for role, start, end in spans]
    items.insert(1, ("PRED", 2, 3))
    return [[" ".join(words[start:end]), label, start, end] for label, start, end in items]


TASKS = {
    "tok": WORDS,
    "lem": LEMMAS,
    "pos": TAGS,
    "dep": [list(map(list, zip(*arcs, strict=True))) for arcs in zip(HEADS, LABELS, strict=True)],
    "srl": [[frame(words, spans)] for words, spans in zip(WORDS, SPANS, strict=True)],
}
HANLP = json.dumps(TASKS, indent=2) + "\n"

PROPS = rows(at_predicate("{}"), BRACKETS)
WORD_LINES = rows(WORDS)
CONLL2005 = rows(WORDS, TAGS, parse_bits, at_predicate("01"), at_predicate("{}"), BRACKETS)

_START = (always("story"), always(0), word_numbers, WORDS)
_ONTONOTES = rows(
    *(*_START, TAGS, parse_bits, at_predicate("{}"), at_predicate("01"), always("-")),
    *(always("Speaker#1"), always("*"), BRACKETS, COREFERENCE),
).replace("(A", "(ARG")
CONLL2012 = f"#begin document (story); part 000\n{_ONTONOTES}#end document\n"
PROPBANK = rows(*_START, TAGS, parse_bits, at_predicate("{}"), at_predicate("{}.01"), BRACKETS)
_LITBANK = rows(*_START, *[always("_")] * 8, COREFERENCE, separator="\t").replace("\t-\n", "\t\n")
LITBANK = f"#begin document (story); part 0\n{_LITBANK}#end document\n"


def conllu(*more):
    blank = always("_")
    columns = (ids, WORDS, LEMMAS, blank, TAGS, blank, HEADS, LABELS, blank, blank)
    return rows(*columns, *more, separator="\t")


def with_ids(text):
    first, second, _ = text.split("\n\n")
    return f"# sent_id = s1\n{first}\n\n# sent_id = s2\n{second}\n\n"


CONLLU_BIO = conllu(at_predicate("{}.01", "_"), BIO)
TREEBANK = "# newdoc id = story\n" + with_ids(conllu())
_CELLS = ["sell.01\tA0:2|A1:6|A2:9\tA0:1-2|A1:4-6|A2:7-9", "anger.01\tA0:2|A1:4\tA0:1-2|A1:4-4"]
STANDOFF = "# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n" + with_ids(
    rows(ids, lambda sentence, token: _CELLS[sentence] if token == 2 else "_\t_\t_", separator="\t")
)

# The file's name, its text, and what must lie beside it.
FILES = {
    "allennlp": ("story.jsonl", ALLENNLP, {}),
    "hanlp": ("story.json", HANLP, {}),
    "conll2005": ("story.conll05", CONLL2005, {}),
    "props": ("story.props", PROPS, {"story.words": WORD_LINES}),
    "conll2012": ("story.v4_gold_conll", CONLL2012, {}),
    "propbank": ("story.gold_conll", PROPBANK, {}),
    "bio": ("story.conllu", CONLLU_BIO, {}),
    "standoff": ("story.conllup", STANDOFF, {"story.conllu": TREEBANK}),
}


def save(files, kind):
    """Returns the path of the input."""
    name, text, others = FILES[kind]
    for other, content in others.items():
        files.save(content, other)
    return files.save(text, name)


def spans_of(sentence):
    """Each predicate's token and spans, whether or not their heads are known yet."""
    placed = [
        (p.token, [Span(role, *p.spans[head]) for role, head in p.arguments])
        for p in sentence.input_roles.predicates
    ]
    return placed or [(p.token, p.arguments) for p in propositions_of(sentence)]


def assert_is_the_story(sentences):
    assert [sentence.index for sentence in sentences] == [0, 1]
    assert [list(sentence.forms) for sentence in sentences] == WORDS
    assert list(map(spans_of, sentences)) == [[(2, spans)] for spans in SPANS]
    assert not any(is_unlabelled(sentence) for sentence in sentences)
