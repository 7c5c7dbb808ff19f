"""The values that options can take. This imports nothing of ours, so `--help` can afford it."""

from typing import Literal

InputFormat = Literal[
    "conll2008",
    "conll2009",
    "conllu",
    "conll2005",
    "conll2012",
    "allennlp",
    "hanlp",
    "text",
    "markdown",
    "html",
    "eml",
    "tokens",
    "jsonl",
    "csv",
    "tsv",
]
Markup = Literal["markdown", "html"]
OutputFormat = Literal["events", "csv", "bnb", "lines", "jsonl", "text", "conll", "html"]
PredicateKind = Literal["all", "nouns", "verbs"]
Status = Literal["happened", "negated", "planned", "requested", "possible", "generic"]
TableFormat = Literal["csv", "jsonl", "html"]
